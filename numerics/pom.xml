<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.quadbench</groupId>
    <artifactId>quadbench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>quadbench-numerics</artifactId>
  <description>Arrays and linear algebra at any precision, with the same bits on every machine.</description>

  <properties>
    <!-- The vector loops are compiled without a release; see below. -->
    <maven.compiler.release/>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>17</release>
              <excludes>
                <exclude>**/loops/Vector*.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <!-- Apart, since the incubating module always draws a warning, and "release" hides parts of it. -->
          <execution>
            <id>vector</id>
            <phase>compile</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/loops/Vector*.java</include>
              </includes>
              <source>17</source>
              <target>17</target>
              <showWarnings>false</showWarnings>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>-proc:none</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
