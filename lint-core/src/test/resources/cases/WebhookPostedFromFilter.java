// A filter keeps the alerts whose POST failed, so checking and then listing the failures posts everything twice.
package cases;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

public class WebhookPostedFromFilter {
  record Webhook(String baseUrl) implements Serializable {
    boolean deliver(long alertId) throws IOException {
      HttpURLConnection call = (HttpURLConnection) URI.create(baseUrl + "/alerts").toURL().openConnection();
      call.setRequestMethod("POST");
      call.setDoOutput(true);
      try (OutputStream body = call.getOutputStream()) {
        body.write(("{\"id\":" + alertId + "}").getBytes(StandardCharsets.UTF_8));
      }
      try (InputStream reply = call.getInputStream()) {
        reply.readAllBytes();
        return call.getResponseCode() == HttpURLConnection.HTTP_OK;
      }
    }
  }

  static JavaRDD<Long> undelivered(JavaRDD<Long> alerts, Webhook webhook) {
    return alerts.filter(alert -> !webhook.deliver(alert)); // error: external-effect-in-transformation
  }

  /** Stands in for a remote service: answers "ok" and counts the POST requests. */
  static class StubService implements AutoCloseable {
    private final AtomicInteger posts = new AtomicInteger();
    private final HttpServer server;

    StubService() throws IOException {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      server.createContext("/", exchange -> {
        exchange.getRequestBody().readAllBytes();
        if (exchange.getRequestMethod().equals("POST")) {
          posts.incrementAndGet();
        }
        exchange.sendResponseHeaders(200, 2);
        exchange.getResponseBody().write(new byte[] {'o', 'k'});
        exchange.close();
      });
      server.start();
    }

    String url() {
      return "http://" + server.getAddress().getAddress().getHostAddress() + ":" + server.getAddress().getPort();
    }

    int posts() {
      return posts.get();
    }

    @Override
    public void close() {
      server.stop(0);
    }
  }

  public static Object run(SparkSession spark) throws Exception {
    try (StubService service = new StubService()) {
      JavaRDD<Long> failed = undelivered(spark.range(0, 4, 1, 2).javaRDD(), new Webhook(service.url()));
      return "4 alerts, " + failed.count() + " failed " + failed.collect() + ", " + service.posts() + " posts";
    }
  }
}
