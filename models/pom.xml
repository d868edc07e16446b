<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cog4j</groupId>
    <artifactId>cog4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cog4j-models</artifactId>
  <description>Pretrained networks and cognitive models</description>

  <dependencies>
    <dependency>
      <groupId>org.cog4j</groupId>
      <artifactId>cog4j-stimuli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cog4j</groupId>
      <artifactId>cog4j-metrics</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
