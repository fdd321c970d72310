package dev.sparklint.maven;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Reads the configuration that a POM gives another plugin. */
final class PluginSettings {
  private PluginSettings() {}

  /** The configurations of the executions that run the goal. Each includes the plugin's own. */
  static Stream<Object> ofGoal(MavenProject project, String pluginKey, String goal) {
    return Stream.ofNullable(project.getPlugin(pluginKey))
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(each -> each.getGoals().contains(goal) && !"none".equals(each.getPhase()))
        .map(
            each ->
                Objects.requireNonNullElse(each.getConfiguration(), new Xpp3Dom("configuration")));
  }

  /** Whether the property, or the {@code skip} of the plugin or an execution, is true. */
  static boolean isSkipped(MavenProject project, String pluginKey, String property) {
    return Boolean.parseBoolean(project.getProperties().getProperty(property))
        || Stream.ofNullable(project.getPlugin(pluginKey))
            .flatMap(plugin -> Stream.concat(Stream.of(plugin), plugin.getExecutions().stream()))
            .map(
                each ->
                    each.getConfiguration() instanceof Xpp3Dom given
                        ? given.getChild("skip")
                        : null)
            .anyMatch(skip -> skip != null && Boolean.parseBoolean(skip.getValue()));
  }

  static Stream<Xpp3Dom> children(@Nullable Object configuration, String parameter) {
    Xpp3Dom list = configuration instanceof Xpp3Dom given ? given.getChild(parameter) : null;
    return list == null ? Stream.of() : Stream.of(list.getChildren());
  }

  static List<String> values(@Nullable Object configuration, String parameter) {
    return children(configuration, parameter)
        .map(Xpp3Dom::getValue)
        .filter(value -> value != null && !value.isBlank())
        .map(String::strip)
        .toList();
  }
}
