#include "formats/own/board_file.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/records_file.h"
#include "formats/own/scene_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QByteArray contentOf(const QString& fixture) {
    return readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + fixture);
}

} // namespace

/// A file of each format and version. Writing one again gives what it held, so reading it lost nothing.
class FixturesTest : public QObject {
    Q_OBJECT

private slots:
    void noVersionOneFixtureHasBeenEdited() {
        QCryptographicHash all(QCryptographicHash::Sha256);
        for (const QString& ending :
             u"-records.json .code .design .ini .linkgame .linkscene .linkup .png"_s.split(u' ')) {
            all.addData(contentOf(u"version-1"_s + ending));
        }
        QCOMPARE(all.result().toHex().left(12), "64c039903919");
    }

    void aBoardComesBackWhole() {
        const QByteArray file = contentOf(u"version-1.linkup"_s);
        QCOMPARE(writeBoard(readBoard(file).board), file);
    }

    void aShareCodeComesBackWhole() {
        const QString code = QString::fromUtf8(contentOf(u"version-1.code"_s)).trimmed();
        QCOMPARE(writeShareCode(*readShareCode(code)), code);
    }

    void aSharedPictureHoldsItsBoard() {
        QCOMPARE(writeBoard(readBoardPicture(contentOf(u"version-1.png"_s))),
                 contentOf(u"version-1.linkup"_s));
    }

    void aVersionTwoBoardComesBackWholeFromItsFileCodeAndPack() {
        const QByteArray file = contentOf(u"version-2.linkup"_s);
        QCOMPARE(writeBoard(readBoard(file).board), file);
        QCOMPARE(writeBoard(readBoard(contentOf(u"version-2.code"_s)).board), file);
        const QByteArray pack = contentOf(u"version-1.linkpack"_s);
        QCOMPARE(writeBoard(readPack(pack).levels.at(1).board), file);
        QCOMPARE(QJsonDocument::fromJson(writePack(readPack(pack))), QJsonDocument::fromJson(pack));
    }

    void aBoardLinkedByAPieceComesBackWhole() {
        const QByteArray file = contentOf(u"version-2-link.linkup"_s);
        QCOMPARE(writeBoard(readBoard(file).board), file);
    }

    void aSceneComesBackWhole() {
        QByteArray file = contentOf(u"version-1.linkscene"_s);
        const QByteArray written = writeScene(readScene(file));
        QCOMPARE(written, file.replace("5,1\nblocked:", "5,1")); // its two lines of blocks are joined
    }

    void aSavedGameComesBackWhole() {
        const QByteArray file = contentOf(u"version-1.linkgame"_s);
        QJsonObject written = QJsonDocument::fromJson(writeGame(readGame(file))).object();
        QCOMPARE(written.take(u"about"), written.value(u"format")); // the one field that 1.0 did not write
        QCOMPARE(QJsonDocument(written), QJsonDocument::fromJson(file));
    }

    void recordsComeBackWhole() {
        const QByteArray file = contentOf(u"version-1-records.json"_s);
        QCOMPARE(QJsonDocument::fromJson(writeRecords(readRecords(file))), QJsonDocument::fromJson(file));
    }
};

LINKLEAP_SUITE(FixturesTest)
#include "fixtures_test.moc"
