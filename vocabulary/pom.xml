<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quadbench</groupId>
    <artifactId>quadbench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quadbench-vocabulary</artifactId>
  <description>Laws, structures of nodes and capabilities that plugins share.</description>

  <dependencies>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-core</artifactId>
    </dependency>
  </dependencies>
</project>
