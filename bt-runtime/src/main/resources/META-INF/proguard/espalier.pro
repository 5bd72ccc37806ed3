# Android's build reads these rules when it shrinks an app.

# Only a desktop JVM loads the code that uses these.
-dontwarn java.lang.StackWalker*,java.lang.System$Logger*,java.lang.invoke.MethodHandles*,java.lang.reflect.RecordComponent
-dontwarn org.jspecify.annotations.**

# A node's place is that of the nearest caller outside these packages.
-keep,allowshrinking class dev.espalier.*,dev.espalier.spi.*,dev.espalier.internal.**

# A listener gets the costly events only if it has methods of their names.
-keep interface dev.espalier.TreeListener { *; }
-keepclassmembers class * implements dev.espalier.TreeListener {
  public void node*(...);
  public void keyChanged(...);
}

# A generic key or port reads its type from its anonymous class.
-keepattributes Signature,InnerClasses,EnclosingMethod
-keep,allowobfuscation,allowshrinking class * extends dev.espalier.Key
-keep,allowobfuscation,allowshrinking class * extends dev.espalier.spi.GenericType
