package dev.sparklint.catalog;

import java.util.List;

/** Gives a tag to some methods or, if it names none, to its types and all their methods. */
public record Tagged(List<String> on, List<String> methods, List<String> parameters, Tag tag)
    implements Entry {}
