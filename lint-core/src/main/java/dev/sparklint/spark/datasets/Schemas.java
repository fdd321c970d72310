package dev.sparklint.spark.datasets;

import dev.sparklint.catalog.Tag;
import dev.sparklint.catalog.TypeFact;
import dev.sparklint.ir.ClassShape;
import dev.sparklint.ir.MethodShape;
import dev.sparklint.ir.Trait;
import dev.sparklint.ir.TypeRef;
import dev.sparklint.source.Step;
import dev.sparklint.spark.plan.Expr;
import dev.sparklint.spark.plan.Functions;
import dev.sparklint.spark.plan.Plan;
import dev.sparklint.spark.plan.Source;
import dev.sparklint.trace.Tracer;
import dev.sparklint.trace.values.Instance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Terms;
import dev.sparklint.trace.values.Texts;
import dev.sparklint.trace.values.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The columns that a declared schema or a bean class shows. */
public final class Schemas {
  private static final String PYTHON_TYPES = "pyspark.sql.types";

  private final Tracer tracer;

  Schemas(Tracer tracer) {
    this.tracer = tracer;
  }

  /** The SQL name of a {@code DataTypes} constant or of a type's text. */
  public static String typeName(Value type) {
    String name =
        !(type instanceof Instance made)
            ? Texts.of(type)
            : made.origin() instanceof Origin.LibraryConstant field
                ? field.name().replace("Type", "")
                : made.origin() instanceof Origin.Call call
                        && call.method().owner().equals(PYTHON_TYPES)
                    ? call.name().replace("Type", "")
                    : Texts.of(type);
    return Functions.typeName(name);
  }

  /** The table that a reader or a session makes, with whatever schema is in sight. */
  Plan tableOf(Instance dataset) {
    List<Expr.Input> columns = new ArrayList<>();
    addBean(dataset.type().argument(0), columns);
    Terms.find(
        dataset.origin() instanceof Origin.Call call ? call.inputs() : List.of(),
        value -> {
          if (value instanceof Instance part) {
            addDeclared(part, columns);
          }
          return false;
        },
        value ->
            !(value instanceof Instance part)
                || tracer.knowledge().role(part.type().name()) == null
                || part.type().simpleName().equals("DataFrameReader")
                || tracer.knowledge().role(part.type().name()) == TypeFact.Role.CONTAINER);
    Origin.Call read = dataset.call();
    return Source.table(
        columns,
        read != null && isFromDatabase(read)
            ? new Step("a read from a database", read.site().place())
            : null,
        read != null && tracer.knowledge().is(read.method().owner(), Tag.READS_STREAM));
  }

  /** A query gives its rows in any order. */
  public static boolean isFromDatabase(Origin.Call read) {
    return read.name().equals("jdbc")
        || (read.name().equals("format") && "jdbc".equals(read.arguments().get(0).text()))
        || (read.receiver() instanceof Instance reader
            && reader.call() != null
            && isFromDatabase(reader.call()));
  }

  private void addDeclared(Instance part, List<Expr.Input> columns) {
    if (part.origin() instanceof Origin.LibraryConstant
        && part.type().name().equals("java.lang.Class")) {
      addBean(part.type().argument(0), columns);
    }
    if (!(part.origin() instanceof Origin.Call call)
        || call.arguments().isEmpty()
        || call.arguments().get(0).text() == null) {
      return;
    }
    String text = Texts.of(call.arguments().get(0));
    String owner = TypeRef.simpleName(call.method().owner());
    if (call.arguments().size() > 1
        && (owner.matches("StructType|StructField") || call.name().equals("createStructField"))) {
      columns.add(column(text, typeName(call.arguments().get(1))));
    } else if (call.name().matches("schema|fromDDL") && !text.contains("<")) {
      for (String field : text.split(",", -1)) {
        String[] words = field.strip().replace("`", "").split("[\\s:]+", -1);
        if (words.length > 1) {
          columns.add(column(words[0], Functions.typeName(words[1])));
        }
      }
    }
  }

  private static Expr.Input column(String name, String type) {
    return new Expr.Input(name.toLowerCase(Locale.ROOT), type, type.equals("boolean") ? 2 : 0);
  }

  private void addBean(TypeRef bean, List<Expr.Input> columns) {
    for (ClassShape shape : tracer.program().lineage(bean.name())) {
      for (MethodShape getter : shape.hasCode() ? shape.methods() : List.<MethodShape>of()) {
        if (getter.arity() == 0
            && getter.is(Trait.PUBLIC)
            && getter.name().matches("(get|is)\\p{Lu}.*")) {
          ClassShape type = tracer.program().find(getter.returnType().name());
          int values =
              getter.returnType().isBoolean() ? 2 : type == null ? 0 : type.enumConstants();
          String name = getter.name().replaceFirst("get|is", "").toLowerCase(Locale.ROOT);
          columns.add(
              new Expr.Input(name, getter.returnType().isBoolean() ? "boolean" : null, values));
        }
      }
    }
  }
}
