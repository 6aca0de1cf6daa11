#include "play/home/results_button.h"

#include "shell/style/announce.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace linkleap {

ResultsButton::ResultsButton(const OpenPack& lesson, const Records& records, QWidget* parent)
    : QPushButton(tr("Results"), parent), saver_(parent, tr("The results could not be saved.")) {
    const LessonResults results(lesson, records);
    const auto say = [this](const QString& news) {
        setText(news);
        announce(*this, news);
    };
    setAutoDefault(false);
    setMenu(new QMenu(this));
    menu()->addAction(tr("&Copy"), this, [say, text = results.asText()] {
        QGuiApplication::clipboard()->setText(text);
        say(tr("Results copied"));
    });
    menu()->addAction(tr("&Save as CSV…"), this,
                      [this, say, table = results.asCsv(), title = lesson.title()] {
                          const QString path = saver_.askWhere({.caption = tr("Save Results"),
                                                                .filter = tr("CSV files (*.csv)"),
                                                                .suffix = u"csv"_s,
                                                                .name = tr("%1 results").arg(title)});
                          if (!path.isEmpty()) {
                              saver_.save(
                                  path, [table] { return table; }, [say] { say(tr("Results saved")); });
                              saver_.finish(); // it is small, and the map may close at once
                          }
                      });
}

} // namespace linkleap
