package dev.sparklint.runtime.agent;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hashes a value by what it holds, the same in every JVM, and runs none of the project's code. */
final class Fingerprints {
  /** Of a value of which nothing can be read. */
  static final long OPAQUE = 0;

  private static final int DEEPEST = 4;
  private static final int MOST_ELEMENTS = 32;

  private final Set<String> projectClasses;
  private final Map<Class<?>, List<Field>> fields = new ConcurrentHashMap<>();

  Fingerprints(Set<String> projectClasses) {
    this.projectClasses = projectClasses;
  }

  long of(@Nullable Object value) {
    try {
      return of(value, 0);
    } catch (RuntimeException | IllegalAccessException | LinkageError unreadable) {
      // Such as a collection that another task is changing. The job must not notice.
      return OPAQUE;
    }
  }

  /** Words that give away no text, which may be a secret. */
  static String describe(@Nullable Object value) {
    if (value == null
        || (isOfJdk(value)
            && (value instanceof Number
                || value instanceof Boolean
                || value instanceof AtomicBoolean))) {
      return String.valueOf(value);
    } else if (value instanceof String text) {
      return "a text of " + text.length() + " characters";
    } else if (isOfJdk(value) && (value instanceof Collection || value instanceof Map)) {
      return "a collection of size "
          + (value instanceof Map<?, ?> map ? map.size() : ((Collection<?>) value).size());
    }
    return "a " + value.getClass().getName().replaceFirst(".*[.$]", "");
  }

  private long of(@Nullable Object value, int depth) throws IllegalAccessException {
    if (value == null) {
      return mixed(-1);
    } else if (value instanceof Enum<?> constant) {
      return mixed(constant.name().hashCode());
    } else if (isPlain(value)) {
      return mixed(
          value instanceof Double number
              ? Double.doubleToLongBits(number)
              : value.toString().hashCode());
    } else if (depth == DEEPEST) {
      return OPAQUE;
    }
    Collection<?> unordered =
        !isOfJdk(value)
            ? null
            : value instanceof Map<?, ?> map
                ? map.entrySet()
                : value instanceof Collection<?> all ? all : null;
    long hash = unordered == null ? OPAQUE : mixed(unordered.size());
    if (unordered == null) {
      for (Object part : partsOf(value)) {
        hash = 31 * hash + of(part, depth + 1);
      }
    } else if (unordered.size() <= MOST_ELEMENTS) {
      for (Object element : unordered) {
        hash += of(element, depth + 1);
      }
    }
    return hash;
  }

  private List<?> partsOf(Object value) throws IllegalAccessException {
    List<@Nullable Object> parts = new ArrayList<>();
    String type = value.getClass().getName();
    if (value.getClass().isArray()) {
      for (int i = 0; i < Math.min(MOST_ELEMENTS, Array.getLength(value)); i++) {
        parts.add(Array.get(value, i));
      }
    } else if (isOfJdk(value)) {
      if (value instanceof Map.Entry<?, ?> entry) {
        Collections.addAll(parts, entry.getKey(), entry.getValue());
      } else if (value instanceof Optional<?> optional) {
        parts.add(optional.orElse(null));
      } else if (value instanceof AtomicReference<?> reference) {
        parts.add(reference.get());
      }
    } else if (projectClasses.contains(type)
        || type.startsWith("scala.Tuple")
        || type.equals("scala.Some")
        || type.contains(".catalyst.expressions.GenericRow")) {
      for (Field field : fields.computeIfAbsent(value.getClass(), Fingerprints::fieldsOf)) {
        parts.add(field.get(value));
      }
    }
    return parts;
  }

  private static List<Field> fieldsOf(Class<?> type) {
    return Stream.<Class<?>>iterate(
            type, each -> each != null && !each.getName().startsWith("java."), Class::getSuperclass)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
        .sorted(Comparator.comparing(Field::getName))
        .toList();
  }

  private static boolean isPlain(Object value) {
    return isOfJdk(value)
        && (value instanceof Number
            || value instanceof CharSequence
            || value instanceof Boolean
            || value instanceof Character
            || value instanceof AtomicBoolean
            || value instanceof Temporal
            || value instanceof Date
            || value instanceof UUID);
  }

  private static boolean isOfJdk(Object value) {
    return value.getClass().getName().startsWith("java.");
  }

  /** So that a sum tells sets of small numbers apart. */
  private static long mixed(long hash) {
    return new SplittableRandom(hash).nextLong();
  }
}
