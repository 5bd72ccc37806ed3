<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.espalier</groupId>
    <artifactId>espalier</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bt-runtime</artifactId>
  <description>The DSL, the wiring check and the engine.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Otherwise the first run of each + on strings makes classes, which takes milliseconds. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Unpacking would take an eighth of the time from a cold start to the first tick. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing; see docs/endurance.md. -->
    <profile>
      <id>mutation</id>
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
              <targetTests>dev.espalier.behavior.*Test,dev.espalier.laws.LawsTest,dev.espalier.internal.jit.*Test,dev.espalier.debug.Explain*Test,dev.espalier.WiringCheckTest</targetTests>
              <excludedGroups>slow</excludedGroups>
              <!-- A timeout counts as a kill, so it must outlast a busy machine and the bounded waits of close(). -->
              <timeoutConstant>12000</timeoutConstant>
              <mutationThreshold>90</mutationThreshold>
              <outputFormats>HTML,XML</outputFormats>
              <jvmArgs>
                <jvmArg>-Xmx384m</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <id>nodes</id>
                <configuration>
                  <targetClasses>dev.espalier.internal.nodes.*</targetClasses>
                  <reportsDirectory>${project.build.directory}/pit-reports/nodes</reportsDirectory>
                </configuration>
              </execution>
              <execution>
                <id>engine</id>
                <configuration>
                  <targetClasses>dev.espalier.internal.state.*,dev.espalier.internal.run.*,dev.espalier.internal.life.*,dev.espalier.internal.action.*,dev.espalier.internal.jit.*</targetClasses>
                  <reportsDirectory>${project.build.directory}/pit-reports/engine</reportsDirectory>
                </configuration>
              </execution>
              <execution>
                <id>wiring</id>
                <configuration>
                  <targetClasses>dev.espalier.internal.check.*</targetClasses>
                  <targetTests>dev.espalier.internal.check.*Test,dev.espalier.Wiring*Test</targetTests>
                  <reportsDirectory>${project.build.directory}/pit-reports/wiring</reportsDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
