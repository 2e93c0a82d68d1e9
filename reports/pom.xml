<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quadbench</groupId>
    <artifactId>quadbench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quadbench-reports</artifactId>
  <description>Figures, tables and the report.</description>

  <dependencies>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId>
      <artifactId>xmlgraphics-commons</artifactId>
      <version>2.12</version>
    </dependency>
  </dependencies>
</project>
