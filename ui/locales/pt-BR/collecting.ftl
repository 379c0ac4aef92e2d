collect-title = Recolher
collect-about = Os alunos apertam “Entregar” e mostram a tela para a câmera, um de cada vez. Nenhuma imagem é guardada.
collect-reading = Segure assim: { $have } de { $count }
collect-got =
    { $isNew ->
       *[true] { $name } entregou.
        [false] { $name } já tinha entregado.
    }
collect-foreign = Esse código não é uma entrega.
collect-trouble =
    { $trouble ->
       *[missing] Nenhuma câmera foi encontrada.
        [refused] A câmera não foi permitida. Permita nas configurações do navegador ou do aparelho e tente de novo.
        [busy] Não foi possível ligar a câmera. Outro aplicativo pode estar usando.
        [insecure] O navegador só libera a câmera para endereços que começam com https.
        [noReader] Não foi possível carregar o leitor de QR codes. Verifique a conexão.
    }
collect-without = Sem câmera, os alunos podem copiar ou salvar as entregas, e você pode colar ou soltar.
collect-done = Pronto
collect-missing = Faltam: { $count }
collect-present = Entregaram: { $count }
collect-others = Entregaram, mas não foram achados na lista: { $count }
collect-list = Lista da turma
collect-list-about = Cole os nomes, um por linha, para ver quem falta.
