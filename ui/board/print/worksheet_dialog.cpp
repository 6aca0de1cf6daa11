#include "board/print/worksheet_dialog.h"

#include "shell/fresh_seeds.h"
#include "shell/mode.h"
#include "shell/paper.h"
#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "store/open_pack.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPaintEvent>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The pages, one under another. Only those in sight are drawn.
class PageStrip : public QWidget {
public:
    explicit PageStrip(WorksheetPages pages)
        : pages_(std::move(pages)), paper_(pages_.layout().fullRect(QPageLayout::Millimeter).size()),
          page_(paper_.scaled(740, 740, Qt::KeepAspectRatio).toSize()) {
        setFixedSize(page_.width(), pages_.count() * pitch() + gap);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        const int first = event->rect().top() / pitch();
        const int last = std::min(event->rect().bottom() / pitch(), pages_.count() - 1);
        std::erase_if(drawn_, [&](const auto& entry) { return std::abs(entry.first - first) > 3; });
        QPainter painter(this);
        for (int page = first; page <= last; ++page) {
            QPixmap& image = drawn_[page];
            if (const QSize size = page_ * devicePixelRatioF(); image.size() != size) {
                image = QPixmap(size);
                image.fill(Qt::white);
                QPainter onPage(&image);
                pages_.paint(onPage, page, paper_);
            }
            painter.drawPixmap(QRect({0, gap + page * pitch()}, page_), image);
        }
    }

private:
    static constexpr int gap = 12;

    int pitch() const { return page_.height() + gap; }

    WorksheetPages pages_;
    QSizeF paper_;
    QSize page_;
    std::map<int, QPixmap> drawn_;
};

std::vector<Worksheet> unsolvedSheetsOf(const Pack& pack) {
    const std::string language = OpenPack::language;
    const auto inWords = [&](const std::string& text) {
        return QString::fromStdString(pack.translated(text, language)).simplified();
    };
    const auto joined = [](QStringList parts) {
        parts.removeAll(QString());
        return parts.join(u" · "_s);
    };
    std::vector<Worksheet> sheets;
    for (const Level& level : pack.levels) {
        const QString place =
            pack.levels.size() > 1 ? u"%1 / %2"_s.arg(sheets.size() + 1).arg(pack.levels.size()) : QString();
        const QString name = inWords(level.board.name);
        sheets.push_back({level.board,
                          joined({inWords(pack.title), name.isEmpty() && !pack.title.empty() ? place : name}),
                          inWords(level.tip), joined({inWords(pack.title), inWords(pack.author), place})});
    }
    return sheets;
}

} // namespace

WorksheetDialog::WorksheetDialog(const Pack& pack, Background& solver, QWidget* parent)
    : QDialog(parent), solver_(solver), title_(QString::fromStdString(pack.title)),
      sheets_(unsolvedSheetsOf(pack)), saver_(this, tr("The PDF could not be saved.")),
      preview_(new QScrollArea), status_(makeLabel({}, {.wraps = true, .name = "status"})),
      progress_(new QProgressBar), withKeys_(new QCheckBox(tr("With answer &key"))),
      save_(withName(new QPushButton(tr("&Save as PDF…")), "savePdf")),
      print_(new QPushButton(tr("&Print…"))) {
    setWindowTitle(tr("Print Worksheet"));
    if (title_.isEmpty() && sheets_.size() == 1) {
        title_ = sheets_.front().title;
    }
    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignHCenter);
    preview_->setBackgroundRole(QPalette::Dark);
    withKeys_->setChecked(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    close_ = buttons->button(QDialogButtonBox::Close);
    for (QPushButton* button : {save_, print_}) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    }
    setLayout(columnOf({{preview_, 1}, rowOf({{status_, 1}, progress_}), rowOf({withKeys_, {buttons, 1}})}));
    layout()->unsetContentsMargins();
    resize(810, 680);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(withKeys_, &QCheckBox::toggled, this, &WorksheetDialog::showPages);
    connect(save_, &QPushButton::clicked, this, &WorksheetDialog::savePdf);
    connect(print_, &QPushButton::clicked, this, &WorksheetDialog::print);
    progress_->hide();
    progress_->setAccessibleName(tr("Pages drawn"));
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this, [this] { progress_->setValue(*pagesDone_); });
    solveFrom(0);
}

void WorksheetDialog::done(int result) {
    if (drawing_.isPending()) {
        drawing_.cancel();
        setBusy(false);
        status_->setText(tr("Cancelled."));
    } else if (saver_.finish()) {
        question_.cancel();
        QDialog::done(result);
    }
}

void WorksheetDialog::solveFrom(std::size_t index) {
    const bool isReady = index == sheets_.size();
    for (QWidget* control : std::initializer_list<QWidget*>{withKeys_, save_, print_}) {
        control->setEnabled(isReady && !sheets_.empty());
    }
    if (isReady) {
        print_->setDefault(true);
        print_->setFocus();
        showPages();
        return;
    }
    status_->setText(tr("Solving board %1 of %2…").arg(index + 1).arg(sheets_.size()));
    question_ = solver_.ask(
        [sheet = sheets_[index], seed = freshSeeds().generate64()](const std::stop_token& stop) mutable {
            sheet.solve(seed, stop);
            return sheet;
        },
        [this, index](Worksheet sheet) {
            sheets_[index] = std::move(sheet);
            solveFrom(index + 1);
        },
        sheets_[index]);
}

WorksheetPages WorksheetDialog::pages() const {
    return {sheets_, withKeys_->isChecked(), settings::tileSet.get()};
}

void WorksheetDialog::showPages() {
    WorksheetPages shown = pages();
    QStringList news{tr("%n page(s).", nullptr, shown.count())};
    const auto countOf = [this](Verdict verdict) {
        return static_cast<int>(std::ranges::count(sheets_, verdict, &Worksheet::verdict));
    };
    if (const int count = countOf(Verdict::Unwinnable); count > 0) {
        news += tr("%n board(s) cannot be won.", nullptr, count);
    }
    if (const int count = countOf(Verdict::Undecided); count > 0) {
        news += tr("%n board(s) undecided, with no answer key.", nullptr, count);
    }
    status_->setText(news.join(u' '));
    announce(*this, status_->text());
    preview_->setWidget(new PageStrip(std::move(shown)));
}

void WorksheetDialog::setBusy(bool isBusy) {
    for (QWidget* control : std::initializer_list<QWidget*>{withKeys_, save_, print_}) {
        control->setEnabled(!isBusy);
    }
    close_->setText(isBusy ? tr("Cancel") : tr("Close"));
    progress_->setVisible(isBusy);
    isBusy ? progressTimer_.start() : progressTimer_.stop();
}

/// Calls `draw(pages, progress)` in the background, and hands its result to `receiver`, unless the user
/// cancels.
template <typename Draw, typename Receiver>
void WorksheetDialog::drawPages(int count, const Draw& draw, const Receiver& receiver) {
    using Result = std::invoke_result_t<Draw, WorksheetPages&, WorksheetPages::Progress>;
    pagesDone_ = std::make_shared<std::atomic<int>>(0);
    progress_->setRange(0, count);
    progress_->setValue(0);
    status_->setText(tr("Drawing the pages…"));
    setBusy(true);
    drawing_ = solver_.ask(
        [draw, sheets = sheets_, withKeys = withKeys_->isChecked(), style = settings::tileSet.get(),
         done = pagesDone_](const std::stop_token& stop) {
            WorksheetPages all(sheets, withKeys, style);
            return draw(all, [&](int drawn) {
                *done = drawn;
                return !stop.stop_requested();
            });
        },
        [this, receiver](const Result& result) {
            setBusy(false);
            status_->clear();
            receiver(result);
        },
        Result());
}

void WorksheetDialog::print() {
    const WorksheetPages all = pages();
    const auto shared = std::make_shared<QPrinter>(QPrinter::HighResolution);
    QPrinter& printer = *shared;
    if (!hasPrintDialog(printer)) {
        savePdf();
        return;
    }
    printer.setDocName(FileSaver::fileNameFor(title_)); // Print to File offers it as the name
    printer.setFullPage(true);                          // the pages have margins of their own
    printer.setPageOrientation(all.layout().orientation());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, all.count());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::vector<int> wanted = all.pagesFor(printer);
    drawPages(
        static_cast<int>(wanted.size()),
        [shared, wanted](WorksheetPages& sheets, const WorksheetPages::Progress& goesOn) {
            return sheets.print(*shared, wanted, [&](int done) {
                const bool isWanted = goesOn(done);
                if (!isWanted) {
                    shared->abort(); // or the pages so far would still be printed
                }
                return isWanted;
            });
        },
        [this](bool isPrinted) {
            if (isPrinted) {
                accept();
            } else {
                showProblem(this, tr("The worksheet could not be printed."),
                            tr("The printer did not take the pages."));
            }
        });
}

void WorksheetDialog::savePdf() {
    const QString path = saver_.askWhere({.caption = tr("Save as PDF"),
                                          .filter = tr("PDF files (*.pdf)"),
                                          .suffix = u"pdf"_s,
                                          .name = title_.isEmpty() ? tr("Worksheet") : title_});
    if (path.isEmpty()) {
        return;
    }
    drawPages(
        pages().count(),
        [title = title_](WorksheetPages& sheets, const WorksheetPages::Progress& goesOn) {
            return sheets.pdf(title, goesOn);
        },
        [this, path](const QByteArray& pdf) {
            if (pdf.isEmpty()) {
                showProblem(this, tr("The PDF could not be saved."), tr("The pages could not be drawn."));
                return;
            }
            saver_.save(
                path, [pdf] { return pdf; },
                [this, path] {
                    status_->setText(tr("Saved %1.").arg(QFileInfo(path).fileName()));
                    announce(*this, status_->text());
                });
        });
}

void showWorksheet(const Pack& pack, Background& solver, QWidget* parent) {
    openOnce(new WorksheetDialog(pack, solver, parent));
}

} // namespace linkleap
