// The driver calls its loopback service and tasks capture only the answer.
package cases;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import org.apache.spark.sql.SparkSession;

public class LoopbackServiceCalledBeforeTasks {
  static class RateClient implements Serializable {
    private static final String BASE_URL = "http://127.0.0.1:";
    private final int port;

    RateClient(int port) {
      this.port = port;
    }

    /** Whether the rate service that answered runs in the caller's own process. */
    boolean answeredInProcess() throws IOException {
      try (InputStream reply = URI.create(BASE_URL + port + "/rates").toURL().openStream()) {
        return Long.parseLong(new String(reply.readAllBytes(), StandardCharsets.UTF_8)) == ProcessHandle.current().pid();
      }
    }
  }

  static HttpServer startRateService() throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/rates", exchange -> {
      byte[] pid = Long.toString(ProcessHandle.current().pid()).getBytes(StandardCharsets.UTF_8);
      exchange.sendResponseHeaders(200, pid.length);
      exchange.getResponseBody().write(pid);
      exchange.close();
    });
    server.start();
    return server;
  }

  public static Object run(SparkSession spark) throws Exception {
    HttpServer server = startRateService();
    try {
      boolean answer = new RateClient(server.getAddress().getPort()).answeredInProcess();
      return "service is in the caller's process: " + spark.range(0, 2, 1, 2).javaRDD().map(order -> answer).collect();
    } finally {
      server.stop(0);
    }
  }
}
