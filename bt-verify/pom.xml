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
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-annotations</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-xml</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that Maven builds the processor before this module's tests. -->
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-processor</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.espalier</groupId>
                  <artifactId>bt-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A mission of 300 nodes must be explored in this much. -->
          <argLine>-Xmx1g</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
