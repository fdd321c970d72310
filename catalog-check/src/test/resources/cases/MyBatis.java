package cases;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.apache.spark.api.java.JavaRDD;

class MyBatis {
  /** Stands for the clients that each executor keeps. */
  interface Clients extends java.io.Serializable {
    SqlSession session();
    Orders orders();
  }

  static JavaRDD<String> run(JavaRDD<String> ids, Clients clients) {
    return ids.map(id -> {
      clients.session().selectOne("orders.find", id);
      clients.orders().selectById(id);
      clients.session().insert("orders.add", id); // error: external-effect-in-transformation
      clients.session().delete("orders.drop", id); // warning: external-effect-in-transformation
      clients.orders().insert(id); // error: external-effect-in-transformation
      new SqlSessionFactoryBuilder().build(new Configuration()); // warning: resource-per-record
      return id;
    });
  }

  static JavaRDD<String> capture(JavaRDD<String> ids, SqlSession client) {
    return ids.map(id -> id + client); // error: captured-value
  }

  interface Orders extends BaseMapper<String> {}
}
