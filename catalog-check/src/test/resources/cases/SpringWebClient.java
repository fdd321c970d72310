package cases;

import org.apache.spark.api.java.JavaRDD;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.WebClient;

class SpringWebClient {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    WebClient web();
    RestClient rest();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.web().get().uri("/orders/" + id).retrieve().bodyToMono(String.class).block();
      clients.web().method(HttpMethod.GET).uri("/orders").retrieve().toBodilessEntity().block();
      clients.web().post().uri("/orders/_search").bodyValue(id).retrieve().toBodilessEntity().block();
      clients.web().post().uri("/orders").bodyValue(id).retrieve().toBodilessEntity().block(); // error: external-effect-in-transformation
      clients.web().put().uri("/orders/" + id).bodyValue(id).retrieve().toBodilessEntity().block(); // warning: external-effect-in-transformation
      clients.web().method(HttpMethod.PATCH).uri("/orders").retrieve().toBodilessEntity().block(); // error: external-effect-in-transformation
      clients.rest().delete().uri("/orders/" + id).retrieve().toBodilessEntity(); // warning: external-effect-in-transformation
      WebClient.create("http://localhost:8080").head().retrieve().toBodilessEntity().block(); // warning: driver-local-resource
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, WebClient client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
