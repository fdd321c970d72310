# expect: unflushed-writer
from kafka import KafkaProducer
def f(rows):
    p = KafkaProducer(bootstrap_servers="k:9092")
    for r in rows: p.send("t", r.v)
def run(df): df.foreachPartition(f)
