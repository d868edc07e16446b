module org.example {
    requires org.cog4j.core;
    requires org.cog4j.metrics;
}
