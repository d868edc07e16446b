<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.cog4j</groupId>
    <artifactId>cog4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cog4j-bom</artifactId>
  <packaging>pom</packaging>
  <description>One version for all of cog4j's libraries</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-core</artifactId>
        <version>${project.version}</version>
      </dependency>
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
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-models</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-report</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-nd4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-onnx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-cuda</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.cog4j</groupId>
        <artifactId>cog4j-examples</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- Published without its parent, whose versions of JUnit and SLF4J would otherwise become the user's. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <updatePomFile>true</updatePomFile>
              <pomElements>
                <description>keep</description>
                <dependencies>remove</dependencies>
                <dependencyManagement>interpolate</dependencyManagement>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
