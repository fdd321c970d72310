package dev.sparklint.it.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.h2.tools.Server;

/** A SQL database, two web services and folders, all of which executors can reach. */
final class Sinks implements AutoCloseable {
  /** A sample that writes to the sink at an address. */
  interface Writer {
    void writeTo(String address) throws Exception;
  }

  private final Server database;
  private final HttpServer web;
  private final Queue<String> charges = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean dashboardDown = new AtomicBoolean();

  Sinks() throws IOException, SQLException {
    System.setProperty("h2.bindAddress", "127.0.0.1");
    database = Server.createTcpServer("-tcpPort", "0").start();
    web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    web.createContext("/charges", this::charge);
    web.createContext("/refresh", this::refresh);
    web.start();
  }

  private void charge(HttpExchange request) throws IOException {
    try (request) {
      charges.add(new String(request.getRequestBody().readAllBytes(), UTF_8));
      request.sendResponseHeaders(200, -1);
    }
  }

  String chargesAfter(Writer sample) throws Exception {
    charges.clear();
    sample.writeTo(urlOf("/charges"));
    return "charged " + charges.stream().sorted().toList();
  }

  private void refresh(HttpExchange request) throws IOException {
    try (request) {
      request.sendResponseHeaders(dashboardDown.getAndSet(false) ? 503 : 200, -1);
    }
  }

  String dashboardUrl() {
    return urlOf("/refresh");
  }

  void failNextRefresh() {
    dashboardDown.set(true);
  }

  private String urlOf(String path) {
    return "http://127.0.0.1:" + web.getAddress().getPort() + path;
  }

  /** Runs a sample against a new database, and returns the one column of a query. */
  List<String> queryAfter(Writer sample, String query) throws Exception {
    String name = "mem:" + UUID.randomUUID();
    try (Connection owner = DriverManager.getConnection("jdbc:h2:" + name);
        Statement sql = owner.createStatement()) {
      sql.execute("CREATE TABLE invoices (order_id INT)");
      sql.execute("CREATE TABLE shipments (id INT PRIMARY KEY)");
      sql.execute("CREATE TABLE refunds (id INT PRIMARY KEY)");
      sql.execute("CREATE TABLE connections (id INT)");
      sample.writeTo(
          "jdbc:h2:tcp://127.0.0.1:%d/%s;INIT=INSERT INTO connections VALUES (1)"
              .formatted(database.getPort(), name));
      List<String> values = new ArrayList<>();
      try (ResultSet rows = sql.executeQuery(query)) {
        while (rows.next()) {
          values.add(rows.getString(1));
        }
      }
      return values;
    }
  }

  static String linesAfter(Writer sample) throws Exception {
    Path folder = Files.createTempDirectory("audit-");
    sample.writeTo(folder.toString());
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    return "wrote " + lines.stream().sorted().toList();
  }

  @Override
  public void close() {
    web.stop(0);
    database.stop();
  }
}
