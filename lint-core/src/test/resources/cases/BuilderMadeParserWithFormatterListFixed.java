// Only the patterns are shipped and the parser is built inside the task.
package cases;

import java.io.Serializable;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

public class BuilderMadeParserWithFormatterListFixed {
  static class DateParser implements Serializable {
    private final List<DateTimeFormatter> formats;

    private DateParser(List<DateTimeFormatter> formats) {
      this.formats = formats;
    }

    String toIso(String text) {
      for (DateTimeFormatter format : formats) {
        try {
          return LocalDate.parse(text, format).toString();
        } catch (DateTimeParseException e) {
          // the next format may fit
        }
      }
      return "?";
    }

    static class Builder {
      private final List<DateTimeFormatter> formats = new ArrayList<>();

      Builder accept(String pattern) {
        formats.add(DateTimeFormatter.ofPattern(pattern));
        return this;
      }

      DateParser build() {
        return new DateParser(formats);
      }
    }
  }

  public static Object run(SparkSession spark) {
    JavaSparkContext sc = new JavaSparkContext(spark.sparkContext());
    List<String> patterns = List.of("dd.MM.yyyy", "yyyy/MM/dd");
    return sc.parallelize(List.of("03.02.2020", "2021/05/06"), 2)
        .map(
            text -> {
              DateParser.Builder builder = new DateParser.Builder();
              patterns.forEach(builder::accept);
              return builder.build().toIso(text);
            })
        .collect();
  }
}
