<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shop</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>jars</artifactId>
  <dependencies>
    <dependency>
      <groupId>shop.platform</groupId>
      <artifactId>common</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
