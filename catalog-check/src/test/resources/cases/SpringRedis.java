package cases;

import org.apache.spark.api.java.JavaRDD;
import org.springframework.data.redis.core.StringRedisTemplate;

class SpringRedis {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    StringRedisTemplate redis();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.redis().opsForValue().get(id);
      clients.redis().opsForHash().entries(id);
      clients.redis().opsForValue().set(id, "seen"); // warning: external-effect-in-transformation
      clients.redis().opsForValue().increment(id); // error: external-effect-in-transformation
      clients.redis().boundListOps("orders").rightPush(id); // error: external-effect-in-transformation
      clients.redis().delete(id); // warning: external-effect-in-transformation
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, StringRedisTemplate client) {
    return ids.map(id -> id + client); // error: captured-value
  }
}
