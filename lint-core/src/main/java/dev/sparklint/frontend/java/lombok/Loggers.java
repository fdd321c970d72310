package dev.sparklint.frontend.java.lombok;

import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.AbstractVariableDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;

/** The {@code log} field of the log annotations. */
final class Loggers {
  /** A logger's type, and the call that makes one from a class or a topic. */
  private record Kind(String annotation, String type, String factory) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind("Slf4j", "org.slf4j.Logger", "org.slf4j.LoggerFactory.getLogger"),
          new Kind("XSlf4j", "org.slf4j.ext.XLogger", "org.slf4j.ext.XLoggerFactory.getXLogger"),
          new Kind("Log4j", "org.apache.log4j.Logger", "org.apache.log4j.Logger.getLogger"),
          new Kind(
              "Log4j2",
              "org.apache.logging.log4j.Logger",
              "org.apache.logging.log4j.LogManager.getLogger"),
          new Kind("Log", "java.util.logging.Logger", "java.util.logging.Logger.getLogger"),
          new Kind(
              "CommonsLog",
              "org.apache.commons.logging.Log",
              "org.apache.commons.logging.LogFactory.getLog"),
          new Kind("JBossLog", "org.jboss.logging.Logger", "org.jboss.logging.Logger.getLogger"),
          new Kind(
              "Flogger",
              "com.google.common.flogger.FluentLogger",
              "com.google.common.flogger.FluentLogger.forEnclosingClass"));

  private Loggers() {}

  static void expand(AnnotatedClass type) {
    if (type.fields().stream().noneMatch(field -> field.name().equals("log"))) {
      for (Kind kind : KINDS) {
        type.marks().get(kind.annotation()).ifPresent(mark -> add(type, kind, mark));
      }
    }
  }

  private static void add(AnnotatedClass type, Kind kind, Mark mark) {
    Access access = mark.access("access", Access.PRIVATE);
    if (access == Access.NONE) {
      return;
    }
    String ofClass =
        switch (kind.annotation()) {
          case "Flogger" -> "";
          case "Log" -> type.name() + ".class.getName()";
          default -> type.name() + ".class";
        };
    String topic = mark.argument("topic").map(Expression::toString).orElse(ofClass);
    String field =
        "%sstatic final %s log = %s(%s); "
            .formatted(access.keyword(), kind.type(), kind.factory(), topic);
    // Ahead of the other fields and the static blocks, which may use it.
    Syntax.listOf(type.declaration().fields).stream()
        .filter(first -> first.getKind() != AbstractVariableDeclaration.ENUM_CONSTANT)
        .findFirst()
        .ifPresentOrElse(
            first -> type.unit().edits().insert(first.declarationSourceStart, mark.origin(), field),
            () -> type.body().add(mark.origin(), field));
  }
}
