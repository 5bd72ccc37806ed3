<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.espalier</groupId>
    <artifactId>espalier</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bt-verify</artifactId>
  <description>Proves claims about a tree by trying every answer that its leaves could give.</description>

  <dependencies>
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
