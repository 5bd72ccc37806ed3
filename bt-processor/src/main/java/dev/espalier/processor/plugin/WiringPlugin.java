package dev.espalier.processor.plugin;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import org.jspecify.annotations.Nullable;

/** Makes a miswired tree a compile error. It starts by itself from the processor path. */
@AutoService(Plugin.class)
public final class WiringPlugin implements Plugin {
  /** Called by the compiler. */
  public WiringPlugin() {}

  @Override
  public String getName() {
    return "Espalier";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... args) {
    task.addTaskListener(
        new TaskListener() {
          private final Overrides overrides = new Overrides();
          private @Nullable Sources sources;

          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
              overrides.scan(event.getCompilationUnit(), null);
            } else if (event.getKind() == TaskEvent.Kind.ANALYZE
                && event.getTypeElement() != null) {
              if (sources == null) {
                sources = new Sources(task, overrides);
              }
              // An error now keeps this class's file from being written, so that an incremental
              // build cannot take it as up to date.
              sources.check(event.getCompilationUnit(), event.getTypeElement());
            }
          }
        });
  }
}
