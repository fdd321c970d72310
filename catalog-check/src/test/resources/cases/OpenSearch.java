package cases;

import org.apache.http.HttpHost;
import org.apache.spark.api.java.JavaRDD;
import org.opensearch.action.get.GetRequest;
import org.opensearch.action.index.IndexRequest;
import org.opensearch.client.Request;
import org.opensearch.client.RequestOptions;
import org.opensearch.client.RestClient;
import org.opensearch.client.RestHighLevelClient;
import org.opensearch.client.opensearch.OpenSearchClient;

class OpenSearch {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    OpenSearchClient typed();
    RestHighLevelClient high();
    RestClient low();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.typed().search(search -> search.index("orders"), String.class);
      clients.high().get(new GetRequest("orders", id), RequestOptions.DEFAULT);
      clients.low().performRequest(new Request("POST", "/orders/_search"));
      clients.typed().index(index -> index.index("orders").document(id)); // error: external-effect-in-transformation
      clients.typed().index(index -> index.index("orders").id(id).document(id)); // warning: external-effect-in-transformation
      clients.typed().update(update -> update.index("orders").id(id).script(script -> script), String.class); // error: external-effect-in-transformation
      clients.high().index(new IndexRequest("orders").id(id), RequestOptions.DEFAULT); // warning: external-effect-in-transformation
      clients.low().performRequest(new Request("POST", "/_bulk")); // error: external-effect-in-transformation
      RestClient.builder(new HttpHost("search.example.com")).build(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, OpenSearchClient client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
