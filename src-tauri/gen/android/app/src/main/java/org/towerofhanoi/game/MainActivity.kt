package org.towerofhanoi.game

import android.os.Bundle
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat.Type

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepPageInSafeArea()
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
