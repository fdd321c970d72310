<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shop</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>partial</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>first</module>
    <module>second</module>
  </modules>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.sparklint</groupId>
        <artifactId>spark-lint-maven-plugin</artifactId>
        <executions>
          <execution><goals><goal>check-no-fork</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
