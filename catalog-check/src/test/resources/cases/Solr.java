package cases;

import java.util.Map;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.impl.HttpSolrClient;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrInputDocument;
import org.apache.spark.api.java.JavaRDD;

class Solr {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    SolrClient solr();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.solr().query(new SolrQuery(id));
      clients.solr().request(new QueryRequest(new SolrQuery(id)));
      clients.solr().add(new SolrInputDocument("id", id)); // warning: external-effect-in-transformation
      SolrInputDocument counted = new SolrInputDocument("id", id);
      counted.addField("views", Map.of("inc", 1));
      clients.solr().add(counted); // error: external-effect-in-transformation
      new UpdateRequest().deleteById(id).process(clients.solr()); // warning: external-effect-in-transformation
      new HttpSolrClient.Builder("http://solr.example.com").build(); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, SolrClient client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
