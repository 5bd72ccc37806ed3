<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.espalier</groupId>
    <artifactId>espalier</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bt-wpilib</artifactId>
  <description>WPILib's commands as nodes, and trees as commands.</description>

  <dependencies>
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-annotations</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- A robot's project brings the real WPILib, so this must never reach it. -->
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-wpilib-model</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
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
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <excludePackageNames>dev.espalier.wpilib.internal</excludePackageNames>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
