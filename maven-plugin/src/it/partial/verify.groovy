def (stopped, fixed) = new File(basedir, 'build.log').text.split('Scanning for projects').drop(1)

assert stopped.contains('First.java:[9,24] ') && !stopped.contains('Second.java')
def sarif = new File(basedir, 'target/spark-lint/spark-lint.sarif').text
assert sarif.contains('"executionSuccessful": false')
assert sarif.contains('this report is partial: the build did not check second')

assert fixed.count('Fixed ') == 1 && fixed.contains('Fixed 2 findings.')
assert new File(basedir, 'first/src/main/java/shop/First.java').text.contains('this.offset;')
