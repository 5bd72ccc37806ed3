<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.espalier</groupId>
    <artifactId>espalier</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>bt-benchmarks</artifactId>
  <description>JMH benchmarks beside gdx-ai and hand-written Java.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <nav2>${project.basedir}/../../shared/btcpp/trees/nav2</nav2>
    <sections></sections>
  </properties>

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
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-xml</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-verify</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that Maven builds the processor before this module. -->
    <dependency>
      <groupId>dev.espalier</groupId>
      <artifactId>bt-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.espalier</groupId>
              <artifactId>bt-processor</artifactId>
              <version>${project.version}</version>
            </path>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- From the root: mvn -q compile -Pbenchmarks, and -Dsections="ratios scale" for a part. -->
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>run-benchmarks</id>
                <phase>compile</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>compile</classpathScope>
                  <commandlineArgs>"-Dnav2=${nav2}" -cp %classpath dev.espalier.benchmarks.PerformanceTables ${sections}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
