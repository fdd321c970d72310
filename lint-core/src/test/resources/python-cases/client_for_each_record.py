# expect: resource-per-record
import redis
def run(df): df.rdd.foreach(lambda r: redis.Redis(host="r").set(r.k, r.v))
