#include "formats/own/scene_file.h"
#include "formats/text/files.h"
#include "formats/text/knight_text.h"
#include "knight/figure/figure_dialog.h"
#include "knight/figure/move_diagram.h"
#include "knight/piece_editing.h"
#include "knight/scene/notice.h"
#include "knight_window.h"
#include "shell/pieces/piece_names.h"
#include "support/suite.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTimer>
#include <QXmlStreamReader>

using namespace linkleap;
using namespace Qt::StringLiterals;

class SceneFilesTest : public KnightWindowTest {
    Q_OBJECT

    enum FileAction : std::uint8_t { Save = 1, SaveAs = 2 };

    using KnightWindowTest::trigger;
    void trigger(FileAction action) const { mode_->fileActions().at(action)->trigger(); }

    /// Types `path` in the action's dialog, and declines to replace a file. True if that was asked.
    bool triggerAndChoose(const std::function<void()>& action, const QString& path) const {
        bool wasAsked = false;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            QWidget* modal = QApplication::activeModalWidget();
            if (auto* question = qobject_cast<QMessageBox*>(modal)) {
                wasAsked = true;
                QTest::mouseClick(question->button(QMessageBox::Cancel), Qt::LeftButton);
            } else if (auto* dialog = qobject_cast<QFileDialog*>(modal); dialog != nullptr && wasAsked) {
                dialog->close();
            } else if (dialog != nullptr) {
                dialog->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(path);
                QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
            }
        });
        user.start(1);
        action();
        return wasAsked;
    }

    FigureDialog& dialog() const { return part<FigureDialog>(); }
    [[nodiscard]] bool awaitFigure() const {
        return eventually([this] { return solver_->isIdle() && dialog().figure().has_value(); });
    }
    [[nodiscard]] bool openFigure(const char* settings) const {
        mode_->openScene(readScene(QByteArray("linkleap scene 2\n") + settings), {});
        mode_->activateWindow();
        if (!becomesActive(*mode_) || !settle()) {
            return false;
        }
        press(Qt::Key_E, Qt::ControlModifier);
        return awaitFigure();
    }
    QString figureAsSvg() const {
        return QString::fromUtf8(dialog().figure()->toFile(SceneFigure::Format::Svg, 0));
    }

private slots:
    void init() { QVERIFY(openAfresh()); }

    void cleanup() { mode_.reset(); }

    void savesOnlyToTheScenesOwnFile() {
        const QString path = scratchFile(u"a.linkscene"_s);
        mode_->openScene(Scene::opening(), path);
        type(u"piece"_s, u"rook"_s);
        QVERIFY(mode_->isWindowModified());
        trigger(Save);
        EVENTUALLY_VERIFY(!mode_->isWindowModified());
        QVERIFY(readScene(readFile(path)) == scene());
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mode_->windowTitle(), u"Knight"_s);
    }

    void anEditDuringASaveStaysUnsaved() {
        const QString path = scratchFile(u"a.linkscene"_s);
        mode_->openScene(Scene::opening(), path);
        type(u"target"_s, u"3,3"_s);
        trigger(Save);
        type(u"target"_s, u"4,4"_s);
        QVERIFY(mode_->prepareToClose());
        QCOMPARE(readScene(readFile(path)).target, Point(3, 3));
        QVERIFY(mode_->isWindowModified());
        type(u"target"_s, u"3,3"_s);
        QVERIFY(!mode_->isWindowModified());
    }

    void aSceneOpenedDuringASaveKeepsItsOwnFile() {
        mode_->openScene(Scene::opening(), scratchFile(u"a.linkscene"_s));
        trigger(Save);
        mode_->openScene(Scene::opening().withBoard(Point{8, 8}), scratchFile(u"b.linkscene"_s));
        QVERIFY(mode_->prepareToClose());
        QCOMPARE(mode_->windowTitle(), u"b.linkscene[*]"_s);
        QVERIFY(!mode_->isWindowModified());
    }

    void aSaveThatFailsKeepsTheWindowOpen() {
        QVERIFY(!writeFile(scratchFile(u"file"_s), "not a folder"));
        mode_->openScene(Scene::opening(), scratchFile(u"file/a.linkscene"_s));
        type(u"target"_s, u"3,3"_s);
        trigger(Save);
        QVERIFY(!mode_->prepareToClose());
        QVERIFY(mode_->isWindowModified());
        QVERIFY(part<QMessageBox>().text().contains(u"could not be saved"));
    }

    void addsTheSuffixAndAsksBeforeReplacing() {
        const QString name = scratchFile(u"castle"_s);
        for (const bool exists : {false, true}) {
            QCOMPARE(triggerAndChoose([this] { trigger(SaveAs); }, name), exists);
            QVERIFY(mode_->prepareToClose());
            QVERIFY(readScene(readFile(name + u".linkscene"_s)) == Scene::opening());
            mode_->openScene(Scene::opening().withBoard(Point{8, 8}), {});
        }
    }

    void exportsAFigureInEachForm() {
        QVERIFY(openFigure("piece: nN\nboard: 9x10\naxes: chess\nstart: b1\ntarget: e5\nblocked: c1"));
        QVERIFY(!part<QLabel>(u"preview"_s).pixmap().isNull());
        auto& width = part<QSpinBox>(u"width"_s);
        width.selectAll();
        QTest::keyClicks(&width, u"900"_s);
        const QString name = scratchFile(u"horse"_s);
        for (const QString& button : {u"png"_s, u"svg"_s, u"pdf"_s}) {
            QVERIFY(!triggerAndChoose([&] { click(button); }, name));
        }
        QVERIFY(mode_->prepareToClose());
        QCOMPARE(part<QLabel>(u"status"_s).text(), u"Saved horse.pdf"_s);
        QCOMPARE(QImage(name + u".png"_s).size(), dialog().figure()->sizeAtWidth(900));
        QCOMPARE(QSvgRenderer(name + u".svg"_s).viewBox().size(), dialog().figure()->size());
        QVERIFY(readFile(name + u".pdf"_s).startsWith("%PDF"));
        const QString drawing = QString::fromUtf8(readFile(name + u".svg"_s));
        for (const QString& words : {u"Xiangqi horse"_s, u"Start: b1"_s, u"Shuts a move"_s, u">i<"_s,
                                     u">10<"_s, u"Moves from the start"_s, headline()}) {
            QVERIFY2(drawing.contains(words), qPrintable(words));
        }
        QVERIFY(!drawing.contains(u"Hurdle") && !drawing.contains(u"Out of reach"));
    }

    void aNameStaysTextInAFigure() {
        const QString name = u"<h1>A&B</h1> ]]> &amp;"_s;
        QCOMPARE(PieceNames::keep(leaper({1, 5}), name), QString());
        QVERIFY(openFigure("piece: leaper:1,5\nstart: 0,0\ntarget: 1,5"));
        QMultiMap<QString, QString> texts;
        QXmlStreamReader drawing(figureAsSvg());
        while (!drawing.atEnd()) {
            if (drawing.readNext() == QXmlStreamReader::StartElement &&
                (drawing.name() == u"title" || drawing.name() == u"text")) {
                const QString element = drawing.name().toString();
                texts.insert(element, drawing.readElementText());
            }
        }
        QVERIFY2(!drawing.hasError(), qPrintable(drawing.errorString()));
        QCOMPARE(texts.value(u"title"_s), name + u": 1 move"_s);
        QVERIFY(texts.values(u"text"_s).join(u' ').contains(u"<h1>A&B</h1>"));
    }

    void theFileDialogBelongsToTheFigureDialog() {
        QVERIFY(openFigure("piece: N\nstart: 0,0\ntarget: 2,3"));
        QWidget* parent = nullptr;
        QTimer::singleShot(0, this, [&] {
            parent = QApplication::activeModalWidget()->parentWidget();
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
        });
        click(u"png"_s);
        QCOMPARE(parent, &dialog());
    }

    void aFigureHasWholeSquaresAndLeavesOutWhatIsUnticked() {
        QVERIFY(openFigure("piece: N\nboard: 60x30\nstart: 1,1\ntarget: 2,3"));
        const QSize whole = dialog().figure()->size();
        click(u"side"_s);
        QVERIFY(awaitFigure());
        QVERIFY(dialog().figure()->size().width() < whole.width() && !figureAsSvg().contains(u"Start: "));
        choose(u"squares"_s, 1);
        QVERIFY(awaitFigure());
        QVERIFY(dialog().figure()->size().width() < whole.width() / 1.5);
        const Rect squares = canvas().wholeSquaresInView();
        QVERIFY(QRectF(canvas().rect()).contains(canvas().camera().rectOf(squares)));
        QVERIFY(squares.contains(scene().start) && squares.contains(scene().target));
    }

    void aFigureAlwaysSaysWhyAndNeverWhereToClick() {
        QVERIFY(openFigure("piece: N\nstart: 0,0\ntarget: 4,2"));
        QVERIFY(figureAsSvg().contains(u"(2,1)"));
        click(u"detail"_s);
        QVERIFY(awaitFigure() && !figureAsSvg().contains(u"(2,1)"));
        click(u"close"_s);
        for (const auto& [settings, reason] :
             {std::pair("piece: F\nstart: 0,0\ntarget: 0,1", u"stays even"_s),
              {"piece: N\nboard: 5x5\nstart: 1,1\ntarget: 1,1\ntour-kind: closed", u"alternate"_s}}) {
            QVERIFY(openFigure(settings));
            QVERIFY2(figureAsSvg().contains(reason), settings);
            click(u"close"_s);
        }
        QVERIFY(openFigure("piece: N\nstart: 0,0\ntarget: 4,2"));
        click(u"detail"_s);
        click(u"close"_s);
        for (const char* settings : {"piece: N\nboard: 5x5\nstart: 1,1\ntarget: 5,5\nwalk: 2,3",
                                     "piece: N\nboard: 5x5\nstart: 1,1\ntarget: 5,5\ntour: 2,3"}) {
            QVERIFY(openFigure(settings));
            QVERIFY2(canvas().activity().strip().caption().detail.startsWith(u"Click") &&
                         !figureAsSvg().contains(u"Click"),
                     settings);
            click(u"close"_s);
        }
    }

    void makesFiguresOfExtremeScenes() {
        for (const char* settings :
             {"piece: 30,29 -29,-28 -1,-1\nstart: -1e15,1e15\ntarget: 1e15,-1e15\nblocked: 0,0",
              "piece: none\nstart: 0,0\ntarget: 1e15,0", "piece: Q\nboard: 1x1\nstart: 1,1\ntarget: 1,1",
              "piece: pRNN\nboard: 1x2000\nwrap: xy\nstart: 1,1\ntarget: 1,1999\nblocked: 1,2000"}) {
            QVERIFY(openFigure(settings));
            QCOMPARE(QSvgRenderer(figureAsSvg().toUtf8()).viewBox().size(), dialog().figure()->size());
            click(u"close"_s);
        }
    }

    void copiesTheFigure() {
        QVERIFY(openFigure("piece: pR\nboard: 5x5\nwrap: x\nstart: 1,1\ntarget: 4,1\nblocked: 5,1"));
        QVERIFY(figureAsSvg().contains(u"Hurdle") && figureAsSvg().contains(u"Like edges are joined"));
        click(u"copy"_s);
        click(u"close"_s);
        QVERIFY(settle());
        const QImage copied =
            QImage::fromData(QGuiApplication::clipboard()->mimeData()->data(u"image/png"_s));
        QCOMPARE(copied.width(), 2000);
        QCOMPARE(copied.pixelColor(0, 0), QColor(Qt::white));
    }

    void copiesAndPastesAScene() {
        type(u"piece"_s, u"gQ"_s);
        const Scene copied = scene();
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(settle() && scene() == copied);
        for (const auto& [text, cause] : {std::pair(u" "_s, u"holds no text"_s),
                                          {u"8/7/8 w"_s, u"rank 2 of the FEN is 7"_s},
                                          {u"linkleap scene 1\npiece: WFX"_s, u"clipboard:2: "_s}}) {
            QVERIFY(paste(text) && scene() == copied && part<Notice>().text().contains(cause));
        }
    }

    void pastesAPositionAndAPiece() {
        QVERIFY(paste(u"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"_s));
        QVERIFY(scene().men.size() == 32 && scene().blocked.size() == 32 && scene().board == chessboardSize);
        QCOMPARE(canvas().describeSquare({5, 8}), u"e8  ·  blocked by k"_s);
        dragCells(canvas(), scene().start, {2, 1});
        QVERIFY(scene().start == Point(2, 1) && scene().men.size() == 31 && scene().blocked.size() == 31);
        QVERIFY(paste(u"customPiece1 = c:mRcpR"_s) && scene().piece == normalised(Piece::rook()));
        QCOMPARE(part<QLineEdit>(u"piece"_s).text(), u"c:mRcpR"_s);
    }

    void otherTextGoesToTheImporterOnlyIfAsked() {
        QStringList passed;
        connect(mode_.get(), &KnightMode::passedOn, this,
                [&](const QMimeData* content) { passed += content->text(); });
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Open}) {
            QVERIFY(passed.isEmpty() && paste(u"cat dog\ndog cat"_s) && passed.isEmpty());
            QTest::mouseClick(part<QMessageBox>().button(answer), Qt::LeftButton);
            QVERIFY(eventually([&] { return mode_->findChild<QMessageBox*>() == nullptr; }));
            mode_->activateWindow();
            QVERIFY(becomesActive(*mode_));
        }
        QVERIFY(paste(u"linkleap board 1\n\nA A\n"_s));
        QCOMPARE(passed.size(), 2);
    }

    void aDiagramOfTheMovesMarksCapturesAndCanBeGrey() {
        const auto drawn = [this](const QString& notation, bool isBlackAndWhite) {
            const Scene shown = Scene::opening().withPiece(readPiece(notation), notation.toStdString());
            return MoveDiagram::compose(shown, mode_->font(), {false, isBlackAndWhite}).toImage(300);
        };
        QVERIFY(drawn(u"mRcpR[F?R]"_s, true).isGrayscale() && !drawn(u"N"_s, false).isGrayscale());
        QVERIFY(drawn(u"mWcF"_s, true) != drawn(u"mW"_s, true) &&
                drawn(u"mW"_s, true) != drawn(u"W"_s, true));
        trigger(u"Export Move Diagram"_s);
        const FigureDialog& dialog = part<FigureDialog>();
        EVENTUALLY_VERIFY(dialog.figure().has_value());
        QVERIFY(dialog.figure()->toFile(SceneFigure::Format::Svg, 0).contains("Moves or captures"));
    }

    void aFigureWithoutItsAnswerGivesNothingAway() {
        press(Qt::Key_E, Qt::ControlModifier);
        const FigureDialog& dialog = part<FigureDialog>();
        for (const bool answers : {true, false}) {
            EVENTUALLY_VERIFY(dialog.figure().has_value());
            const QByteArray drawing = dialog.figure()->toFile(SceneFigure::Format::Svg, 0);
            QCOMPARE(drawing.contains("moves"), answers);
            QCOMPARE(drawing.contains("Moves from the start"), answers);
            click(u"answer"_s);
        }
    }
};

LINKLEAP_SUITE(SceneFilesTest)
#include "scene_files_test.moc"
