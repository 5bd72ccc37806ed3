<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.espalier</groupId>
    <artifactId>espalier</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bt-runtime</artifactId>
  <description>The DSL, the wiring check and the engine.</description>

  <profiles>
    <!-- Mutation testing; see docs/endurance.md. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutation.classes>dev.espalier.nodes.*,dev.espalier.engine.*,dev.espalier.wiring.*</mutation.classes>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>${mutation.classes}</targetClasses>
              <targetTests>dev.espalier.*Test</targetTests>
              <!-- These repeat, at great length, what other tests cover. -->
              <excludedTestClasses>*.EnduranceTest,*.LimitsTest</excludedTestClasses>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,CSV</outputFormats>
              <jvmArgs>
                <jvmArg>-Xmx512m</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
