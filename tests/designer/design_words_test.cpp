#include "board/tiles/face_looks.h"
#include "board/tiles/picture_decoding.h"
#include "design_window.h"
#include "designer/design_files.h"
#include "designer/packs/board_picture.h"
#include "designer/panels/tool_panel.h"
#include "designer/shapes/new_design_dialog.h"
#include "designer/shapes/traced_shapes.h"
#include "designer/words/crop_dialog.h"
#include "designer/words/photo.h"
#include "designer/words/photo_importer.h"
#include "designer/words/word_table.h"
#include "designer/words/words_dialog.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "formats/text/input_error.h"
#include "support/suite.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QInputDialog>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QRandomGenerator>
#include <QtEndian>

#include <set>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

template <class Dialog>
Dialog& awaitDialog() {
    Dialog* dialog = nullptr;
    if (!eventually([&] { return (dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())); })) {
        qFatal("no dialog opened");
    }
    dialog->activateWindow();
    // A dialog counts as active as soon as its parent is, which is before it has the keyboard.
    [&] { EVENTUALLY_VERIFY(QApplication::activeWindow() == dialog); }();
    return *dialog;
}

WordsDialog& openWords(DesignWindow& design) {
    design.press(Qt::Key_L, Qt::ControlModifier);
    return awaitDialog<WordsDialog>();
}

void pasteList(DesignWindow& design, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    QTest::keyClick(design.mode.findChild<WordTable*>(), Qt::Key_V, Qt::ControlModifier);
    design.settle();
}

void makeBoard(DesignWindow& design) {
    design.click("makeBoard");
    design.settle();
}

void tick(DesignWindow& design, const char* box) {
    QTest::keyClick(&design.child<QWidget>(box), Qt::Key_Space);
}

void dropFile(DesignWindow& design, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const DragPlace middle = design.window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(design.window.windowHandle(), &enter);
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(design.window.windowHandle(), &drop);
    design.settle();
}

std::multiset<std::string> labelsOnTiles(const Board& board) {
    std::multiset<std::string> labels;
    for (const Point cell : board.tiles()) {
        labels.insert(board.label(board.at(cell).look()));
    }
    return labels;
}

QByteArray matchesOf(const Board& board) {
    QByteArrayList matches;
    for (const ListedPair& match : board.pairs()) {
        matches.append(QByteArray::fromStdString(match.at(0) + '=' + match.at(1)));
    }
    return matches.join(' ');
}

void typeWords(const WordsDialog& dialog, std::initializer_list<const char*> words) {
    for (const char* word : words) {
        for (const char* letter = word; *letter != 0; ++letter) {
            QTest::keyClick(dialog.focusWidget(), *letter);
        }
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }
}

/// The table's filled rows, as "hot=cold up=".
QString rowsShown(const WordsDialog& dialog) {
    const QAbstractItemModel& table = *dialog.findChild<WordTable*>()->model();
    QStringList rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        rows += table.index(row, 0).data().toString() + u'=' + table.index(row, 1).data().toString();
    }
    rows.removeAll(u"="_s);
    return rows.join(u' ');
}

void eraseAll(const WordsDialog& dialog) {
    QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Delete);
    QCOMPARE(rowsShown(dialog), QString());
}

QByteArray encodedAs(const QImage& image, const char* format) {
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

/// Red on the left and blue on the right, with a note of where it was taken.
QImage redAndBlue() {
    QImage image(1200, 600, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, 600, 600, Qt::red);
    image.setText(u"Place"_s, u"at home"_s);
    return image;
}

/// Its Exif block says "turn a quarter clockwise", so red is on top.
QByteArray turnedJpeg() {
    return encodedAs(redAndBlue(), "jpeg")
        .insert(2, QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000"
                                       "00000000"));
}

bool isRedAt(const QImage& image, int x, int y) {
    return qRed(image.pixel(x, y)) > 200 && qBlue(image.pixel(x, y)) < 50;
}

Picture plainPicture(Qt::GlobalColor colour) {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(colour);
    return makePicture(image, image.rect());
}

} // namespace

class DesignWordsTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aListFromAFileIsDealtInOneStepAndComesBackForEditing() {
        QVERIFY(!writeFile(scratchFile(u"fruit.csv"_s), "English,中文\r\napple,苹果\r\npear,梨\r\n7,七\r\n"));
        DesignWindow design;
        const Board before = design.board();
        openWords(design);
        design.willChooseFile(scratchFile(u"fruit.csv"_s));
        design.click("addList");
        EVENTUALLY_VERIFY(design.text("listNote").startsWith(u"3 pairs"));
        tick(design, "header");
        EVENTUALLY_VERIFY(design.text("listNote").startsWith(u"4 pairs"));
        tick(design, "header");
        design.settle();
        makeBoard(design);
        QVERIFY(labelsOnTiles(design.board()) ==
                (std::multiset<std::string>{"apple", "苹果", "pear", "梨", "7", "七"}));
        QVERIFY(design.board().show == Show::Text);
        QVERIFY(design.mode.editor().analysis().result().verdict == Verdict::Winnable);
        QCOMPARE(design.mode.document().history().count(), 1);

        const WordsDialog& again = openWords(design);
        QTest::keyClick(again.focusWidget(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClick(again.focusWidget(), Qt::Key_Home);
        typeWords(again, {"sun", "moon"});
        makeBoard(design);
        QCOMPARE(matchesOf(design.board()), "apple=苹果 pear=梨 7=七 sun=moon");
        QCOMPARE(design.board().tileCount(), 8);
        design.press(Qt::Key_Z, Qt::ControlModifier);
        design.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(design.board(), before);
    }

    void noFailureOrCancelLosesTheList() {
        DesignWindow design;
        design.load("segments: 1/? ./. ?");
        WordsDialog& dialog = openWords(design);
        pasteList(design, u"a\tb\n\"open\tc\n"_s);
        QVERIFY(design.text("listNote").contains(u":2: "));
        pasteList(design, u"hot\tcold\nup\tdown\n"_s);
        QVERIFY(design.text("listNote").contains(u"room for 1"));
        makeBoard(design);
        QVERIFY(dialog.isVisible() && design.text("listNote").startsWith(u"No deal"));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QCOMPARE(design.rows(), "?./.?");

        openWords(design);
        QTest::keyClick(&design.child<QComboBox>("listShape"), Qt::Key_Home);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Delete);
        makeBoard(design);
        QVERIFY(design.text("listNote").startsWith(u"Row 1: "));
        pasteList(design, u"warm"_s);
        makeBoard(design);
        QCOMPARE(matchesOf(design.board()), "warm=cold up=down");
    }

    void aTypedListComesBackAfterAKillUntilItIsMade() {
        QVERIFY(redAndBlue().save(scratchFile(u"flag.png"_s)));
        {
            DesignWindow killed;
            const WordsDialog& dialog = openWords(killed);
            typeWords(dialog, {"hot", "#", "// up"});
            dialog.findChild<PhotoImporter*>()->addPhotos({scratchFile(u"flag.png"_s)});
            killed.settle();
            eraseAll(dialog);
        }
        {
            DesignWindow design;
            design.load("linkleap board 2/match: a b/a b");
            const WordsDialog& dialog = openWords(design);
            QCOMPARE(rowsShown(dialog), u"hot=# // up="_s);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Right);
            typeWords(dialog, {"down"});
            makeBoard(design);
            QCOMPARE(wordListOf(design.board()).size(), 3);
            QVERIFY(isRedAt(decodePicture(design.board().pictures.at("[1]")), 20, 128));
        }
        DesignWindow design;
        design.load("linkleap board 2/match: a b/a b");
        QCOMPARE(rowsShown(openWords(design)), u"a=b"_s);
    }

    void aTypedListComesBackAfterQuittingAndAChangeOfLanguage() {
        for (const auto close : {&Mode::prepareToClose, &Mode::prepareToReopen}) {
            startAfresh();
            {
                DesignWindow closed;
                const WordsDialog& dialog = openWords(closed);
                typeWords(dialog, {"hot", "cold"});
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
                QVERIFY((closed.mode.*close)());
            }
            DesignWindow design;
            QCOMPARE(rowsShown(openWords(design)), u"hot=cold"_s);
        }
    }

    void erasingIsUndoneByKeysAndByCancel() {
        DesignWindow design;
        const WordsDialog& dialog = openWords(design);
        typeWords(dialog, {"hot", "cold", "up", "down"});
        eraseAll(dialog);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up=down"_s);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up="_s);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Y, Qt::ControlModifier);
        eraseAll(dialog);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
        QCOMPARE(rowsShown(openWords(design)), u"hot=cold up=down"_s);

        design.click("resetList");
        QCOMPARE(rowsShown(dialog), QString());
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsShown(dialog), u"hot=cold up=down"_s);
    }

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

    void aTypedFaceIsNoStockPicture() {
        DesignWindow design;
        design.load("7 7 . .");
        const auto paintSeven = [&](Point cell) {
            design.mode.editor().toolPanel().askForLabel();
            const auto& dialog = awaitDialog<QInputDialog>();
            QTest::keyClick(dialog.focusWidget(), '7');
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
            clickCell(design.canvas, cell);
        };
        paintSeven({3, 1});
        const Board saved = readBoard(writeBoard(design.board())).board;
        const auto looks = chooseLooks(saved.labels(), TileSet::pictures(), saved.show);
        QVERIFY(looks.at(saved.at({1, 1}).look()).kind == FaceLook::Kind::Picture);
        QVERIFY(looks.at(saved.at({3, 1}).look()).kind == FaceLook::Kind::Caption);

        tick(design, "showsText");
        QVERIFY(design.board().show == Show::Text);
        paintSeven({4, 1});
        QVERIFY(design.board().mayPair({4, 1}, {3, 1}) && design.board().mayPair({1, 1}, {3, 1}));
    }

    void newBoardTracesANameAndGoesOnToTheList() {
        DesignWindow design;
        design.press(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(awaitDialog<NewDesignDialog>().focusWidget(), Qt::Key_Y);
        QVERIFY(!design.child<QWidget>("withWords").isEnabled());
        QTest::keyClicks(&design.child<QWidget>("shapeText"), u"LILI"_s);
        design.click("withWords");
        const std::vector<Point> shape = design.board().tiles();
        QVERIFY(shape.size() % 2 == 0 && design.board().width() > design.board().height());
        awaitDialog<WordsDialog>();
        pasteList(design, u"hot,cold\nup,down\n"_s);
        makeBoard(design);
        QVERIFY(design.board().tiles() == shape && design.board().undealtCount() == 0);
    }

    void tracesAFigureOnAnyGround() {
        for (const Qt::GlobalColor ground : {Qt::white, Qt::black, Qt::transparent}) {
            QImage photo(200, 200, QImage::Format_ARGB32);
            photo.fill(ground);
            QVERIFY(figureIn(photo).isNull());
            QPainter(&photo).fillRect(20, 20, 40, 120, Qt::red);
            QPainter(&photo).fillRect(20, 100, 80, 40, Qt::red);
            QCOMPARE(gridOf(shapeOfFigure(figureIn(photo), {9, 3}).value()), "? ./? ./? ?");
        }
    }
};

LINKLEAP_SUITE(DesignWordsTest)
#include "design_words_test.moc"
