// A UDF posts a refund through a shared HttpClient, so counting and then listing the refunds pays each of them twice.
package cases;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.Serializable;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;

public class RefundUdfPostsThroughSharedClient {
  private static final String STATUS = "status";

  static class RefundGateway implements Serializable {
    private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String baseUrl;

    RefundGateway(String baseUrl) {
      this.baseUrl = baseUrl;
    }

    private HttpRequest request(long payment) {
      return HttpRequest.newBuilder(URI.create(baseUrl + "/refunds"))
          .POST(HttpRequest.BodyPublishers.ofString("payment=" + payment))
          .build();
    }

    Integer refund(Long payment) throws Exception {
      return HTTP.send(request(payment), HttpResponse.BodyHandlers.discarding()).statusCode();
    }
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
      RefundGateway gateway = new RefundGateway(service.url());
      UserDefinedFunction refund = udf((UDF1<Long, Integer>) gateway::refund, DataTypes.IntegerType); // error: external-effect-in-transformation
      Dataset<Row> refunded = spark.range(0, 4, 1, 2).withColumn(STATUS, refund.apply(col("id"))).filter(col(STATUS).equalTo(200));
      return refunded.count() + " refunds, " + refunded.collectAsList().size() + " listed, " + service.posts() + " posts";
    }
  }
}
