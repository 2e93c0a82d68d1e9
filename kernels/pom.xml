<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quadbench</groupId>
    <artifactId>quadbench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quadbench-kernels</artifactId>
  <description>The built-in kernels.</description>

  <dependencies>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-vocabulary</artifactId>
    </dependency>
  </dependencies>
</project>
