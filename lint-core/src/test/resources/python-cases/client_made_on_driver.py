# expect: captured-value
import boto3
def run(df):
    s3 = boto3.client("s3")
    def up(rows):
        for r in rows: s3.put_object(Bucket="b", Key=r.k, Body=r.v)
    df.foreachPartition(up)
