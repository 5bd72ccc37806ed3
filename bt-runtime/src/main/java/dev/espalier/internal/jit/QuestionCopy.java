package dev.espalier.internal.jit;

import static dev.espalier.internal.state.Codes.FAILURE;
import static dev.espalier.internal.state.Codes.SUCCESS;

import dev.espalier.internal.nodes.Question;
import dev.espalier.internal.run.Run;
import dev.espalier.internal.run.Step;
import dev.espalier.internal.state.Fault;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * A template for a {@link Question}. The quick compiler inlines only the smallest methods, so in
 * shared code it would look up the user's condition anew on every call.
 */
final class QuestionCopy implements Step {
  private static final @Nullable Question FIXED =
      Templates.data(MethodHandles.lookup(), Question.class);

  private final Question question;

  QuestionCopy(Question question) {
    this.question = question;
  }

  @Override
  public int tick(Run run) {
    Question k = FIXED != null ? FIXED : question;
    try {
      return k.test().test(run) ? run.settle(k.id(), SUCCESS) : run.settle(k.id(), FAILURE);
    } catch (Throwable thrown) {
      throw Fault.at(k.id(), thrown);
    }
  }
}
