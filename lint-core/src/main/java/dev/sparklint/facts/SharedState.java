package dev.sparklint.facts;

/**
 * State that each JVM has for itself.
 *
 * @param id that of the field that holds it; for a system property, its name after {@code -D}
 * @param configuredObject whether it is a library's object in a final field, which code may set up
 * @param perThread whether it is a {@code ThreadLocal}
 */
public record SharedState(String id, String display, boolean configuredObject, boolean perThread)
    implements Effect.Target {
  private static final String PROPERTY = "-D";

  public static SharedState ofProperty(String name, Site use) {
    String kind =
        use.place().file().isPython() ? "the environment variable" : "the system property";
    return new SharedState(idOfProperty(name), kind + " \"" + name + "\"", false, false);
  }

  public static String idOfProperty(String name) {
    return PROPERTY + name;
  }

  public boolean isProperty() {
    return id.startsWith(PROPERTY);
  }
}
