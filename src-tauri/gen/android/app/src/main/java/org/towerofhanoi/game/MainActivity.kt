package org.towerofhanoi.game

import android.content.res.Configuration
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat.Type
import kotlin.math.roundToInt

class MainActivity : TauriActivity() {
  private var page: WebView? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepPageInSafeArea()
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    page = webView
  }

  /** A WebView takes the system's text size only when it is made, and this one is kept. */
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
  }

  /**
   * Before version 140 the WebView tells the page that every safe-area inset is 0. So the view
   * itself is kept clear of bars, cutouts and the keyboard, which makes that true in all versions.
   */
  private fun keepPageInSafeArea() {
    val content = findViewById<View>(android.R.id.content)
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val unsafe = insets.getInsets(Type.systemBars() or Type.displayCutout() or Type.ime())
      view.setPadding(unsafe.left, unsafe.top, unsafe.right, unsafe.bottom)
      insets.inset(unsafe)
    }
  }
}
