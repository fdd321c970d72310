# expect: external-effect-in-transformation
import requests
from pyspark.sql.functions import udf
@udf("int")
def send(x): return requests.post("https://api/x", json=x).status_code
def run(df): df.withColumn("s", send("x")).filter("s != 200").show()
