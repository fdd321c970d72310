# expect: driver-api-in-task
from pyspark.sql import functions as F
@F.udf
def a(x): return x.upper()
@F.udf
def b(x): return a(x) + "x"
def run(df): return df.select(b("x"))
