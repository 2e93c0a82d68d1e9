<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quadbench</groupId>
    <artifactId>quadbench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quadbench-testkit</artifactId>
  <description>Contract checks for plugin authors.</description>

  <dependencies>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-vocabulary</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quadbench</groupId>
      <artifactId>quadbench-kernels</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- A plugin's build takes this jar from quadbench's lib folder; the manifest brings the rest. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <addClasspath>true</addClasspath>
            </manifest>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
