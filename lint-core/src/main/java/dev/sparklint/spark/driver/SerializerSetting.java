package dev.sparklint.spark.driver;

import dev.sparklint.catalog.LibraryEffect;
import dev.sparklint.ir.Program;
import dev.sparklint.spark.serialization.Serializer;
import dev.sparklint.trace.values.Circumstance;
import dev.sparklint.trace.values.Origin;
import dev.sparklint.trace.values.Words;

/**
 * The serializer of the job that is being traced. What the module chooses anywhere holds for all
 * its code, but for a {@code main} that starts Spark itself and makes no choice.
 */
final class SerializerSetting {
  private static final String OPTION = "spark.serializer";
  private static final String REGISTER = "registerKryoClasses";

  private final Serializer configured;
  private final Serializer ofModule;
  private boolean chosenByInitializer;
  private boolean inMain;
  private boolean started;
  private boolean chosen;

  SerializerSetting(Program program, Serializer configured) {
    this.configured = configured;
    this.ofModule = configured == Serializer.UNKNOWN ? namedIn(program) : configured;
  }

  private static Serializer namedIn(Program program) {
    boolean kryo = Words.areUsed(program, "KryoSerializer", REGISTER);
    boolean java = Words.areUsed(program, "JavaSerializer");
    return kryo == java ? Serializer.UNKNOWN : kryo ? Serializer.KRYO : Serializer.JAVA;
  }

  void startTrace(boolean isMain) {
    inMain = isMain;
    started = false;
    chosen = false;
  }

  void called(Origin.Call call) {
    if (ofModule == Serializer.UNKNOWN || chosen) {
      return;
    }
    for (LibraryEffect effect : call.known().effects()) {
      started |= effect.kind() == LibraryEffect.Kind.DRIVER_API;
    }
    chosen =
        call.name().equals(REGISTER)
            || call.spreadArguments().stream().anyMatch(each -> OPTION.equals(each.text()));
    // An initializer is traced once, for whichever job needs it first.
    chosenByInitializer |= chosen && call.site().is(Circumstance.CLASS_SETUP);
  }

  Serializer current() {
    return inMain && started && !chosen && !chosenByInitializer ? configured : ofModule;
  }
}
