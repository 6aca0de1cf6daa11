#include "board/tiles/picture_decoding.h"
#include "designer/design_files.h"
#include "designer/packs/board_picture.h"
#include "designer/words/crop_dialog.h"
#include "designer/words/photo.h"
#include "designer/words/photo_importer.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "formats/text/input_error.h"
#include "support/suite.h"
#include "words_driver.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>
#include <QRandomGenerator>
#include <QtEndian>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QByteArray encodedAs(const QImage& image, const char* format) {
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

/// Its Exif block says "turn a quarter clockwise", so red is on top.
QByteArray turnedJpeg() {
    return encodedAs(redAndBlue(), "jpeg")
        .insert(2, QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000"
                                       "00000000"));
}

Picture plainPicture(Qt::GlobalColor colour) {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(colour);
    return makePicture(image, image.rect());
}

} // namespace

class DesignPhotosTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void everyKindOfPhotoThatIsOfferedIsRead() {
        const QString folder = scratchFile(u"kinds"_s);
        QStringList names{u"a.jfif"_s};
        QVERIFY(!writeFileAndFolder(folder + u"/a.jfif"_s, encodedAs(redAndBlue(), "jpeg")));
        for (const char* format : {"bmp", "heic", "tiff", "webp"}) {
            const QString suffix = u'.' + QString::fromLatin1(format);
            QCOMPARE(photoFilter().contains(suffix), QImageReader::supportedImageFormats().contains(format));
            if (QImageWriter::supportedImageFormats().contains(format)) {
                QVERIFY(redAndBlue().save(folder + u'/' + names.emplace_back(u'b' + suffix)));
            }
        }
        const PhotoBatch batch = readPhotos({folder}, {});
        QCOMPARE(batch.problems, QStringList());
        QCOMPARE(std::ssize(batch.pictures), names.size());
        for (const Picture& picture : batch.pictures) {
            QVERIFY(isRedAt(decodePicture(picture), 20, 128));
        }
    }

    void aLargePhotoInDeepColourIsRead() {
        QImage photo(5500, 3700, QImage::Format_RGBX64);
        photo.fill(Qt::red);
        QBuffer file;
        QVERIFY(photo.save(&file, "png", 80));
        QVERIFY(isRedAt(decodePhoto(file.data()), 1000, 600));
    }

    void theTextsOfAPngAreNeverUnpacked() {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setText(u"Long"_s, QString(1 << 20, u'a'));
        const QByteArray file = encodedAs(image, "png");
        QVERIFY(file.size() < 5000);
        for (const QImage& decoded : {decodePhoto(file), decodePicture(Picture(file.toStdString()))}) {
            QVERIFY(isRedAt(decoded, 4, 4) && decoded.textKeys().isEmpty());
        }
        QVERIFY_THROWS_EXCEPTION(
            InputError, decodePhoto("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"));
    }

    void droppedPhotosAreUprightSmallAndBare() {
        const QString folder = scratchFile(u"photos"_s);
        QVERIFY(!writeFileAndFolder(folder + u"/my_flag.jpg"_s, turnedJpeg()));
        QVERIFY(!writeFile(folder + u"/torn.png"_s, encodedAs(redAndBlue(), "png").left(200)));
        DesignWindow design;
        dropFile(design, folder);
        QVERIFY(design.text("listNote").startsWith(u"torn.png"));
        makeBoard(design);
        QVERIFY(!writeBoard(design.board()).contains("flag"));
        const Picture& picture = design.board().pictures.at("[1]");
        const QImage image = decodePicture(picture);
        QCOMPARE(image.size(), QSize(256, 256));
        QVERIFY(isRedAt(image, 240, 20) && isRedAt(image, 20, 240));
        QVERIFY(picture.file().find("Exif") == std::string::npos);
        QVERIFY(picture.file().find("at home") == std::string::npos);
    }

    void aPhotoIsCroppedAndMayMatchItsFilesName() {
        QVERIFY(redAndBlue().save(scratchFile(u"flag.png"_s)));
        DesignWindow design;
        dropFile(design, scratchFile(u"flag.png"_s));
        awaitDialog<WordsDialog>();
        tick(design, "namesPhotos");
        design.click("crop");
        auto& crop = awaitDialog<CropDialog>();
        auto* view = &design.child<QWidget>("cropView");
        QTest::mousePress(view, Qt::LeftButton, {}, {220, 100});
        QTest::mouseMove(view, {20, 100});
        QTest::mouseRelease(view, Qt::LeftButton, {}, {20, 100});
        QCOMPARE(crop.crop(), QRect(0, 0, 512, 512));
        QTest::keyClick(view, Qt::Key_Return);
        makeBoard(design);
        QCOMPARE(matchesOf(design.board()), "[1]=flag");
        QVERIFY(isRedAt(decodePicture(design.board().pictures.at("[1]")), 240, 128));
    }

    void aCamerasNameIsNoWordAndAPortraitKeepsItsTop() {
        QStringList paths;
        for (const char* name : {"IMG_2041", "PXL_20260612_093015", "Screenshot 2026-06-12", "Apollo_11"}) {
            QImage photo(8, 8, QImage::Format_RGB32);
            photo.fill(qRgb(60 * static_cast<int>(paths.size()), 0, 0));
            QVERIFY(photo.save(paths.emplace_back(scratchFile(QString::fromLatin1(name) + u".png"_s))));
        }
        DesignWindow design;
        WordsDialog& dialog = openWords(design);
        dialog.photos().addPhotos(paths);
        design.settle();
        tick(design, "namesPhotos");
        QCOMPARE(rowsShown(dialog), u"=Apollo 11"_s);
        QCOMPARE(defaultCrop({300, 500}), QRect(0, 0, 300, 300));
    }

    void aHugeImageIsRefusedByItsHeader() {
        QByteArray bitmap = encodedAs(redAndBlue(), "bmp").left(100);
        qToLittleEndian(9000, bitmap.data() + 18);
        qToLittleEndian(8000, bitmap.data() + 22);
        QVERIFY(!writeFile(scratchFile(u"huge.bmp"_s), bitmap));
        const PhotoBatch batch = readPhotos({scratchFile(u"huge.bmp"_s)}, {});
        QVERIFY(batch.pictures.empty() && batch.problems.value(0).contains(u"9000 × 8000"));
    }

    void aDroppedPictureOfABoardOpens() {
        const Board board = readBoard("AB\nAB").board;
        QVERIFY(!writeFile(scratchFile(u"sent.png"_s),
                           writeBoardPicture(writeShareCode(board), drawBoardPicture(board))));
        DesignWindow design;
        dropFile(design, scratchFile(u"sent.png"_s));
        QCOMPARE(design.board(), board);
    }

    void anyOtherDropGoesOnToTheWindow() {
        struct Catcher : QObject {
            bool hasDrop = false;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                hasDrop = hasDrop || event->type() == QEvent::Drop;
                if (event->type() != QEvent::DragEnter) {
                    return false;
                }
                event->accept();
                return true;
            }
        } catcher;
        DesignWindow design;
        design.window.setAcceptDrops(true);
        design.window.installEventFilter(&catcher);
        dropFile(design, scratchFile(u"board.linkup"_s));
        QVERIFY(catcher.hasDrop);
    }

    void aBoardTooLargeForACodeSaysSo() {
        QImage noise(256, 256, QImage::Format_ARGB32);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), qsizetype{256} * 256);
        Board board = readBoard("AA").board;
        board.pictures.emplace("A", makePicture(noise, noise.rect()));
        QVERIFY(board.pictures.at("A").file().size() <= Picture::mostBytes);
        DesignWindow design;
        design.mode.document().replace(board);
        design.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const QLabel& status = design.child<QLabel>("status");
        QCOMPARE(status.text(), DesignFiles::tooLargeForCode());
        QCOMPARE(status.palette().color(status.foregroundRole()), Theme::of(status.palette()).danger);
    }

    void pastedCellsBringTheirPairsAndLeaveOthersAlone() {
        const auto boardWith = [](const char* rows, Qt::GlobalColor colour, std::vector<ListedPair> pairs) {
            Board board = readBoard(rows).board;
            board.pictures.emplace("P", plainPicture(colour));
            board.setMatches({}, std::move(pairs));
            return board;
        };
        DesignWindow design;
        design.mode.document().replace(boardWith("Pr", Qt::red, {{"P", "r"}, {"x", "y"}}));
        design.press(Qt::Key_A, Qt::ControlModifier);
        design.press(Qt::Key_C, Qt::ControlModifier);
        design.mode.document().replace(boardWith("Pb\n..", Qt::blue, {{"P", "b"}}));
        QTest::mouseMove(&design.canvas, pixelOf(design.canvas, {1, 2}));
        design.press(Qt::Key_V, Qt::ControlModifier);
        design.press(Qt::Key_X);
        const Board& board = design.board();
        QCOMPARE(gridOf(board), "P b/r \"P 2\"");
        QCOMPARE(matchesOf(board), "P=b P 2=r");
        QVERIFY(board.pictures.at("P") == plainPicture(Qt::blue));
        QVERIFY(board.pictures.at("P 2") == plainPicture(Qt::red));
    }
};

LINKLEAP_SUITE(DesignPhotosTest)
#include "design_photos_test.moc"
