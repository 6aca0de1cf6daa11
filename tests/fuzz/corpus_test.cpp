#include "formats/text/files.h"
#include "fuzz/readers.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace linkleap;

/// Replays the fuzzers' seeds, and every input that has found a fault.
class CorpusTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void replays_data() {
        QTest::addColumn<int>("reader");
        QTest::addColumn<QFileInfo>("file");
        for (int index = 0; const fuzz::Reader& reader : fuzz::readers()) {
            const QString name = QString::fromUtf8(QByteArrayView(reader.name));
            const QDir folder(QString::fromUtf8(LINKLEAP_FIXTURES "/../fuzz/corpus/") + name);
            QVERIFY2(!folder.isEmpty(QDir::Files), qPrintable(name));
            for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
                QTest::newRow(qPrintable(name + u'/' + file.fileName())) << index << file;
            }
            ++index;
        }
    }

    void replays() {
        QFETCH(int, reader);
        QFETCH(QFileInfo, file);
        try {
            const bool accepted = fuzz::readers()[reader].tryInput(readFile(file.filePath()));
            QCOMPARE(accepted, !file.fileName().startsWith(u"refused-"));
        } catch (const std::exception& fault) {
            QFAIL(fault.what());
        }
    }
};

LINKLEAP_SUITE(CorpusTest)
#include "corpus_test.moc"
