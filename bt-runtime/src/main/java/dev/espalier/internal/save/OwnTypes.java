package dev.espalier.internal.save;

import dev.espalier.Status;
import dev.espalier.internal.model.InboxSpec;
import dev.espalier.internal.model.KeySpec;
import dev.espalier.internal.model.Layout;
import dev.espalier.internal.model.Origin;
import dev.espalier.internal.model.Placeholder;
import dev.espalier.internal.model.Plan;
import dev.espalier.internal.model.Site;
import dev.espalier.internal.model.Source;
import dev.espalier.internal.model.Storage;
import dev.espalier.internal.nodes.UserKind;
import dev.espalier.internal.platform.Records;
import dev.espalier.internal.state.CutByPause;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.net.ConnectException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The classes that a tree asks for: those that its keys, ports, inboxes, constants and exceptions
 * name, and the others in the packages of those and of the code that built it. A name in a file
 * leads to no other class, and none is initialised here.
 */
final class OwnTypes {
  private static final List<Class<?>> ALWAYS =
      List.of(
          String.class,
          IOException.class,
          ConnectException.class,
          NoSuchElementException.class,
          TimeoutException.class,
          Status.class,
          CutByPause.class,
          boolean.class,
          byte.class,
          short.class,
          char.class,
          int.class,
          long.class,
          float.class,
          double.class);

  private final Layout layout;
  private final Set<Type> seen = new HashSet<>();
  private final Map<String, Class<?>> byName = new HashMap<>();
  private final Set<String> packages = new HashSet<>();
  private final Set<ClassLoader> loaders = new LinkedHashSet<>();
  private boolean scanned;

  OwnTypes(Layout layout) {
    this.layout = layout;
    ALWAYS.forEach(type -> byName.put(type.getName(), type));
  }

  /** Adds a type, and all that its values may be made of. */
  void add(Type type) {
    if (!seen.add(type)) {
      return;
    }
    if (type instanceof ParameterizedType generic) {
      add(generic.getRawType());
      Arrays.stream(generic.getActualTypeArguments()).forEach(this::add);
    } else if (type instanceof GenericArrayType array) {
      add(array.getGenericComponentType());
    } else if (type instanceof WildcardType wildcard) {
      add(wildcard.getUpperBounds()[0]);
    } else if (type instanceof Class<?> plain) {
      addClass(plain);
    }
  }

  private void addClass(Class<?> type) {
    if (type.isArray()) {
      add(type.getComponentType());
    } else if (!type.isPrimitive()) {
      byName.put(type.getName(), type);
      addPackageOf(type);
      Records.permittedBy(type).forEach(this::add);
      List<Field> components = Records.componentsOf(type);
      if (components != null) {
        components.forEach(component -> add(component.getGenericType()));
      }
    }
  }

  /** The engine's own records are code, and never values. */
  private void addPackageOf(Class<?> type) {
    String name = packageOf(type.getName());
    if (!name.startsWith("dev.espalier.internal.") && !name.equals("dev.espalier.spi")) {
      packages.add(name);
    }
    addLoader(type.getClassLoader());
  }

  void addPackageAt(@Nullable Origin origin) {
    if (origin instanceof Origin.InCode code) {
      packages.add(packageOf(code.frame().get().getClassName()));
    }
  }

  private void addLoader(@Nullable ClassLoader loader) {
    if (loader != null) {
      loaders.add(loader);
    }
  }

  private static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  @Nullable Class<?> find(String name) {
    if (!scanned && !byName.containsKey(name)) {
      scanned = true;
      scan();
    }
    Class<?> known = byName.get(name);
    if (known != null || name.startsWith("[") || !packages.contains(packageOf(name))) {
      return known;
    }
    for (ClassLoader loader : loaders) {
      known = load(name, loader);
      if (known != null) {
        byName.put(name, known);
        return known;
      }
    }
    return null;
  }

  private static @Nullable Class<?> load(String name, ClassLoader loader) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException | LinkageError absent) {
      return null;
    }
  }

  private void scan() {
    ALWAYS.forEach(this::add);
    for (Site site : layout.sites) {
      Plan plan = site.plan;
      plan.ports().forEach(port -> addSource(port.source()));
      if (plan.kind() instanceof UserKind kind) {
        addKind(kind);
      }
      Object code = plan.code();
      if (code instanceof Class<?> type) {
        add(type);
      } else if (code instanceof InboxSpec<?> inbox) {
        add(inbox.type());
      } else if (code != null) {
        addPackageOf(Placeholder.classOf(code));
      }
      addPackageAt(plan.origin());
    }
    addLoader(Thread.currentThread().getContextClassLoader());
  }

  private void addSource(Source<?> source) {
    KeySpec<?> key = source.key();
    if (key != null) {
      add(key.type());
      add(key.viewedAs());
      Storage<?> storage = key.storage();
      if (storage != null) {
        addPackageOf(storage.getClass());
      }
    } else if (source instanceof Source.Constant<?> constant) {
      add(Placeholder.classOf(constant.value()));
    }
  }

  /** A generated class's methods name its ports' whole types, which a file's keys do not keep. */
  private void addKind(UserKind kind) {
    addPackageAt(kind.madeAt);
    Class<?> nodeClass = kind.nodeClass;
    if (nodeClass != null && !seen.contains(nodeClass)) {
      add(nodeClass);
      kind.failures.declared().forEach(this::add);
      kind.failures.listed().forEach(this::add);
      for (Method method : nodeClass.getDeclaredMethods()) {
        Arrays.stream(method.getGenericParameterTypes()).forEach(this::add);
      }
    }
  }
}
