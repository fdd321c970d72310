package dev.sparklint.samples.streaming;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** The service that shows the archive. */
final class Dashboard {
  private Dashboard() {}

  static void refresh(String url) throws IOException {
    HttpURLConnection request = (HttpURLConnection) URI.create(url).toURL().openConnection();
    request.setRequestMethod("POST");
    int status = request.getResponseCode();
    if (status != HttpURLConnection.HTTP_OK) {
      throw new IOException("the dashboard answered " + status);
    }
  }
}
