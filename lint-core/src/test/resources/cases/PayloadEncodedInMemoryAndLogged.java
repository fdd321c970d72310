// A map logs and writes only to a StringWriter and a ByteArrayOutputStream, so running it twice changes nothing.
package cases;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class PayloadEncodedInMemoryAndLogged {
  static class PayloadCodec {
    private static final Logger LOG = LoggerFactory.getLogger(PayloadCodec.class);

    static String toCsv(long order) {
      StringWriter text = new StringWriter();
      try (PrintWriter out = new PrintWriter(text)) {
        out.print("order,");
        out.print(order);
      }
      return text.toString();
    }

    static void compress(String text, OutputStream target) throws IOException {
      try (OutputStream zipped = new GZIPOutputStream(target)) {
        zipped.write(text.getBytes(StandardCharsets.UTF_8));
      }
    }

    static byte[] encode(Long order) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      compress(toCsv(order), bytes);
      LOG.debug("order {} takes {} bytes", order, bytes.size());
      return bytes.toByteArray();
    }
  }

  public static Object run(SparkSession spark) {
    JavaRDD<Integer> sizes = spark.range(0, 4, 1, 2).javaRDD().map(PayloadCodec::encode).map(payload -> payload.length); // note: repeated-computation
    return sizes.collect() + " then " + sizes.collect();
  }
}
